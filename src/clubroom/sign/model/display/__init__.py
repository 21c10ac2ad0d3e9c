"""What a board can make of a message.

`alphabet` says which characters it can show, and `look` whether it can colour a message or hold it
still. Some boards show the shop's `logo` too. The kinds of board are listed in `model.board`.
"""
