"""The window and the ncurses interface. They show and ask, and decide nothing."""
