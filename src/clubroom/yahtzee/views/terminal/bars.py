"""The bars of the console's charts."""

_LONGEST_BAR = 40


def bar(value: float, out_of: float = 1) -> str:
    """Draw a bar, which has its full length when the value reaches `out_of`."""
    return "#" * round(_LONGEST_BAR * value / out_of)
