"""The graphical interface (T10)."""
