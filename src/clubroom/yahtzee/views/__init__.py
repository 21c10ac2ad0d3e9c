"""The window, the console and the printed sheet. They show and ask, and decide nothing."""
