"""The window and the terminal. They show and ask, and decide nothing."""
