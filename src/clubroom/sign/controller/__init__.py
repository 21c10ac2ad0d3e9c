"""The use cases of the shop sign. The window and the commands call the same ones."""
