"""Yahtzee and its variants (Y1–Y7)."""
