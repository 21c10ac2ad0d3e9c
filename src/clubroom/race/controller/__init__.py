"""The use cases of the race desk. The window and the commands call the same ones."""
