"""Guess the number (G1–G22)."""
