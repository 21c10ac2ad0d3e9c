"""The window of Guess the number (G17).

`main` is the frame. It shows `welcome_page`, `setup_page` or `game_page`, with `side_panel` beside
it. `balls` and `number_line` are the drawn widgets, and `verdict_styles` has their colours.
"""
