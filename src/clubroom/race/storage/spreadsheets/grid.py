"""Cells as text, before it is known which row holds the headings."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError

MOST_ROWS = 1_000_000

# A line's number, with its cells or with why they can't be read.
Line = tuple[int, list[str] | ClubroomError]


class Grid(NamedTuple):
    """A workbook's sheet, or a text file split by one separator. `lines` leaves out blank ones."""

    name: str
    lines: Callable[[], Iterator[Line]]
    notes: Sequence[str] = ()


def too_many_rows(limit: int = MOST_ROWS) -> ClubroomError:
    return ClubroomError(f"The file has over {limit:,} rows.", "Import it in parts.")
