"""The finding of a table in a grid: which line holds the headings, and which rows follow."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.race.controller.imports.ports import DamagedLine, HeadingCounter, Sheet, SheetRow
from clubroom.race.storage.spreadsheets.grid import MOST_ROWS, Grid, too_many_rows_error

_LINES_SEARCHED_FOR_HEADINGS = 30
_MOST_COLUMNS = 1000
_MOST_CELLS = 30_000_000


class HeadingRow(NamedTuple):
    """A line of a grid that may hold the headings, with the counts by which it is judged."""

    grid: Grid
    line: int
    known_headings: int
    filled_cells: int


def find_heading_row(grid: Grid, count_headings: HeadingCounter) -> HeadingRow | None:
    """Find the line near the top that has the most known headings, or None in an empty grid.

    Titles may stand above it. If no heading is known at all, it is the fullest line.
    """
    opening = islice(grid.read_lines(), _LINES_SEARCHED_FOR_HEADINGS)
    rows = {line: cells[:_MOST_COLUMNS] for line, cells in opening if isinstance(cells, list)}
    if not rows:
        return None

    # A word that comes again in its column is a value, such as "Runner", and no heading. A whole
    # row that comes again counts once, since files that were joined repeat their headings.
    occurrences: Counter[tuple[int, str]] = Counter()
    for distinct_row in {tuple(cells) for cells in rows.values()}:
        occurrences.update(enumerate(distinct_row))

    candidates = []
    for line, cells in rows.items():
        unrepeated = [text for column, text in enumerate(cells) if occurrences[column, text] == 1]
        filled_cells = sum(1 for text in cells if text)
        candidates.append(HeadingRow(grid, line, count_headings(unrepeated), filled_cells))

    if any(row.known_headings for row in candidates):
        return max(candidates, key=lambda row: row.known_headings)
    return max(candidates, key=lambda row: row.filled_cells)


def table_under(heading_row: HeadingRow) -> Sheet:
    """Read the headings and all the rows below them, padding short rows with blank cells."""
    lines = heading_row.grid.read_lines()
    headings = next(cells for line, cells in lines if line == heading_row.line)
    assert isinstance(headings, list)
    width = len(headings)
    if width > _MOST_COLUMNS:
        cause = f"There are over {_MOST_COLUMNS:,} columns."
        raise ClubroomError(cause, "Remove those not needed.")

    rows: list[SheetRow] = []
    damaged_lines: list[DamagedLine] = []
    most_rows = min(MOST_ROWS, _MOST_CELLS // width)
    for rows_read, (line, cells) in enumerate(lines):
        if rows_read == most_rows:
            raise too_many_rows_error(most_rows)
        if not isinstance(cells, list):
            damaged_lines.append(DamagedLine(line, cells))
        elif len(cells) < width:
            rows.append((line, cells + [""] * (width - len(cells))))
        elif len(cells) > width and any(map(str.strip, cells[width:])):
            damaged_lines.append(DamagedLine(line, _too_many_cells_error(len(cells), width)))
        elif cells != headings:  # Files that were joined together repeat their headings.
            rows.append((line, cells))

    return Sheet(_tidy_headings(headings, rows), rows, damaged_lines, heading_row.grid.notes)


def _tidy_headings(cells: Sequence[str], rows: Sequence[SheetRow]) -> list[str]:
    """Even out the headings' spacing, and drop columns at the right that are wholly empty."""
    headings = [" ".join(cell.split()) for cell in cells]
    while len(headings) > 1 and not headings[-1]:
        last_column = len(headings) - 1
        if any(row[last_column].strip() for _, row in rows):
            break
        headings.pop()
    return headings


def _too_many_cells_error(cell_count: int, heading_count: int) -> ClubroomError:
    return ClubroomError(
        f"It has {counted(cell_count, 'cell')} for {counted(heading_count, 'heading')}.",
        "Put quotation marks round any text that holds the separator.",
    )
