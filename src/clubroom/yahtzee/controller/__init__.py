"""The use cases of Yahtzee, for the window and the console alike."""
