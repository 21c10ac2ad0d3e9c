"""The front door, in a window or a terminal. It lists the catalogue and imports no application."""
