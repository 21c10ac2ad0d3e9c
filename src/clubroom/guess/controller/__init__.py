"""The use cases of Guess the number, for the window and the terminal alike.

`game` signs players in and plays their games, and has `achievements` keep their stars, streaks and
bests. `search` is "you think, I guess".
"""
