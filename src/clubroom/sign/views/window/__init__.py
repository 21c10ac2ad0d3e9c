"""The shop sign's window."""
