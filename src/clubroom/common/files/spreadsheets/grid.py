"""A file's cells as text, before it is known which row holds the headings."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.sheet import DamagedLine

MOST_ROWS = 1_000_000
MOST_COLUMNS = 1000

# A line's number, with its cells unless it is damaged. It is a plain tuple because one is made
# for every row, and a named one takes several times as long to make.
GridLine = tuple[int, list[str] | DamagedLine]


class Grid(NamedTuple):
    """The cells of one sheet of a workbook, or of a text file split by one separator.

    Each call of `read_lines` starts again from the top, and leaves out blank lines. `notes` tell
    the user what was guessed in reading the file. Only a workbook's grid has a `sheet_name`.
    """

    read_lines: Callable[[], Iterator[GridLine]]
    sheet_name: str = ""
    notes: Sequence[str] = ()


def too_many_rows_error(limit: int = MOST_ROWS) -> ClubroomError:
    """Make the refusal of a file that is too long to import at once."""
    return ClubroomError(f"The file has over {limit:,} rows.", "Import it in parts.")
