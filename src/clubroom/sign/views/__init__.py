"""The window, the full-screen board, the terminal's lists and what is printed."""
