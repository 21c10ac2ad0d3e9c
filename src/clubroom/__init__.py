"""Desktop games and working tools for a club and the shop next door."""

__version__ = "0.1.0"
