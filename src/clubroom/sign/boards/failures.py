"""The wording of a board's failures."""


def cause_of(error: Exception) -> str:
    """Give the system's own words, without the number or the address that Python adds to them."""
    return str(getattr(error, "strerror", None) or error).partition(" (while")[0]
