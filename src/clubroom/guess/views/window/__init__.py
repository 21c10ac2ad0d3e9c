"""The window of Guess the number (G17)."""
