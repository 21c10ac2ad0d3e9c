"""The public results: the one page for phones that needs no code."""
