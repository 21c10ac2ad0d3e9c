"""The window of Yahtzee."""
