"""The boards that need no window. Each fulfils `controller.ports.Board` (S8).

`alpha` drives an LED sign, `lcdproc` a character display, `browser` a TV or a tablet, and
`terminal` one line of a terminal. `dummy` only prints, for tests. `frames` does the scrolling for
displays that can't scroll by themselves, `clock` paces them all, and `failures` words their errors.
The full-screen board needs Qt, and is in `views.screen`. `computer` and `login` serve the setting
up of a board, and `running` tells whether one is running.
"""
