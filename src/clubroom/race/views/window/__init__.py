"""The race desk's window."""
