"""Who has booked what, and when it is shown.

A `client` books a `message`. The `message_set` holds the current ones, and works out what the board
shows and what closing a day charges. A `forecast` says when they will end, and the `week` which of
them share the board at each hour. `client_matching` tells which line of an imported file is which
client.
"""
