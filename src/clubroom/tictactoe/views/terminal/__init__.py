"""The text interface of tic-tac-toe, built on ncurses (T9).

`main` goes between `setup_page` and `match_page`, whose common loop is in `page`. `grid` draws the
board. Only `screen` talks to ncurses.
"""
