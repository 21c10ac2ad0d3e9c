"""Scrolling on a display of character cells."""

from collections.abc import Iterator
from itertools import repeat

from rich.cells import cell_len


def frames(text: str, width: int, *, stands_still: bool = False) -> Iterator[str]:
    """Yield what a display of that width shows at each step of scrolling a text (S6).

    The text comes in at the right, a character at a time, and goes out at the left. If it
    `stands_still` and fits, it is in the middle for just as many steps.
    """
    steps = len(text) + width
    spare_cells = width - cell_len(text)
    if stands_still and spare_cells >= 0:
        return repeat((" " * (spare_cells // 2) + text).ljust(width), steps)
    strip = " " * (width - 1) + text + " " * width
    return (strip[start : start + width] for start in range(steps))
