"""Backward induction over all that can become of a sheet, in batches of states."""
