"""The use cases of race day."""
