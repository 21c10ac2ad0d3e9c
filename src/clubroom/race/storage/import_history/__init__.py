"""The record of past imports, by which they can be undone."""
