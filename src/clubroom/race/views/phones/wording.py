"""What both the server and the window say about phones."""

# The window knows the server's warning by these first words.
RESULTS_ARE_STALE = "The live results are not being updated."
