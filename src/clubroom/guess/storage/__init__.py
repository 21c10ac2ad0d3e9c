"""The two files of Guess the number: the `records` of wins and losses, and the `achievements`."""
