"""Tic-tac-toe (T1–T10)."""
