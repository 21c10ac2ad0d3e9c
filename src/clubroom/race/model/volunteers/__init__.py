"""The people who help at the race, and the work that they do.

`volunteer` has the volunteers, the types of work and the shifts, and `availability` the hours at
which each can help. `rota` holds them all together, to say who is where and who is free.
`matching` decides which people in an imported file are volunteers on record.
"""
