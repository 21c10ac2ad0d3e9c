"""Scrolling on a display of character cells."""

from collections.abc import Iterator


def frames(text: str, width: int) -> Iterator[str]:
    """Yield what a display of that width shows at each step of scrolling a text (S6).

    The text comes in at the right, a character at a time, and goes out at the left.
    """
    strip = " " * (width - 1) + text + " " * width
    return (strip[start : start + width] for start in range(len(text) + width))
