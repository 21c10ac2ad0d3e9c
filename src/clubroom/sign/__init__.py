"""The shop sign: prepaid messages on a scrolling board (S1–S10)."""
