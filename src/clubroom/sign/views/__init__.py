"""What the shop sign shows and prints.

`window` is the counter's window. `screen` is the full-screen board, which draws with `leds`, as
does the window's preview. `paper` has the statement and the receipt. `columns` and `wording` hold
the lists and the phrases that the window, the commands and the paper share.
"""
