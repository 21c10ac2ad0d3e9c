"""Yahtzee and its variants (Y1–Y7).

`model` has the rules, and `controller` the use cases. `storage` keeps games and settings,
`computers` has the strategies of the computer players, and `views` the window, the console and
the printed sheet. `cli` has the commands, and joins the rest together.
"""
