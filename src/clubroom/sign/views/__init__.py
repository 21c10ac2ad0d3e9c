"""What the shop sign shows and prints.

`window` is the counter's window. `screen` is the full-screen board, which draws with `leds`, as
does the window's preview. `logo_file` reads a picture for it. `paper` has the statement and the
receipt, and `printed_accounts` a month's accounts.

`columns` and `wording` hold the lists and the phrases that the window, the commands and the paper
share. `accounts` and `backups` do the same for their own subjects.
"""
