"""The use cases of tic-tac-toe, for the window and the terminal alike.

`setup` turns the players' choices into a `match`, in which the games are played. A match leaves the
saving of its score to a `score_keeper`. One on the `ladder` also has a `progress_keeper`.
"""
