"""The use cases of tic-tac-toe, for the window and ncurses alike."""
