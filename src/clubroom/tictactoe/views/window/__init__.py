"""The window of tic-tac-toe (T10).

`main` is the frame, and shows `setup_page` or `match_page`. The match page is made of `scoreboard`,
`board_view` and `coach_panel`. `board_picture` draws a board, and `board_view` adds play to that.
"""
