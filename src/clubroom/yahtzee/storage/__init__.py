"""The games database and the settings file."""
