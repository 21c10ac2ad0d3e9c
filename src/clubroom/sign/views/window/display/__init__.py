"""The parts of the window that set up, preview and run a board.

`board_section` is the board's part of the settings, with the lists in `board_picker`. The logo and
starting at login are in `board_extras`. `board_preview` draws the board in miniature, and
`board_process` runs the real one.
"""
