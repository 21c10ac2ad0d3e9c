"""The rules of Guess the number.

A `game` is played over a range from `numbers`, in one of the `modes`. The `leaderboard` counts
everyone's wins and losses, and knows nothing of single games. `stars` rates a game, and
`achievements` adds a player's ratings up. In a `search` it is the computer that guesses.
"""
