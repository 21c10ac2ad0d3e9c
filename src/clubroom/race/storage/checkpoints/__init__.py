"""Splits in the database. The checkpoints themselves are stored as parts of their events."""
