"""Guess the number in a plain terminal.

`main` has the menu and the game, and `search` has "you think, I guess". Both draw a `number_line`.
"""
