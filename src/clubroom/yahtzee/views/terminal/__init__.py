"""The console (Y7)."""
