"""The cutting of a table out of a grid, without its comments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, islice

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.common.files.spreadsheets.grid import (
    MOST_COLUMNS,
    MOST_ROWS,
    Grid,
    GridLine,
    too_many_rows_error,
)
from clubroom.common.files.spreadsheets.heading_row import HeadingRow
from clubroom.common.imports.sheet import DamagedLine, Sheet, SheetRow

_MOST_CELLS = 30_000_000
# Under headings, "#7" is a number and "#REF!" an error, so a comment must begin with a word.
_COMMENT_UNDER_HEADINGS = re.compile(r"#+\s+[^\d\s]|#+[^\W\d]+\s")
# A # at the start of a cell or after a space, but not that of "#REF!" or "Team #1".
_START_OF_A_REMARK = re.compile(r"^#(?![A-Z/0]+[!?]$)|\s#(?![0-9])")
_HASHED_NUMBER = re.compile(r"#[0-9]+")


def table_under(heading_row: HeadingRow) -> Sheet:
    """Read the headings and all the rows below them."""
    lines = dropwhile(lambda each: each[0] < heading_row.line, heading_row.grid.read_lines())
    _, headings = next(lines)
    assert isinstance(headings, list)
    comments: list[int] = []
    sheet = _table_of(headings, _without_comments(lines, comments))
    notes = [*heading_row.grid.notes, *_notes_on_comments(comments)]
    if not heading_row.known_headings:
        notes.append(f"Line {heading_row.line} was taken for headings, though none is known.")
    return sheet._replace(notes=notes)


def table_without_headings(grid: Grid) -> Sheet:
    """Read every line as a row. A remark may follow # on any."""
    lines = list(_at_most(grid.read_lines(), MOST_ROWS))
    # If most lines begin like "#7", that is how the file writes 7, and it is no remark.
    first_checked = 1 if _most_begin_with_a_hashed_number(lines) else 0

    rows: list[GridLine] = []
    comments = []
    for line, cells in lines:
        kept = _before_any_remark(_cells_of((line, cells)), first_checked)
        if not any(map(str.strip, kept)):
            comments.append(line)
        else:
            rows.append((line, kept if isinstance(cells, list) else cells))
    width = max((len(_cells_of(row)) for row in rows), default=1)
    notes = [
        *grid.notes,
        "The file has no headings, so every line is read as a row.",
        *_notes_on_comments(comments),
    ]
    return _table_of([""] * width, rows)._replace(notes=notes, has_headings=False)


def _table_of(headings: list[str], lines: Iterable[GridLine]) -> Sheet:
    """Make a sheet in which every row has a cell for each heading, or else is damaged."""
    width = len(headings)
    if width > MOST_COLUMNS:
        cause = f"There are over {MOST_COLUMNS:,} columns."
        raise ClubroomError(cause, "Remove those not needed.")

    rows: list[SheetRow] = []
    damaged_lines: list[DamagedLine] = []
    for line, cells in _at_most(lines, min(MOST_ROWS, _MOST_CELLS // width)):
        if not isinstance(cells, list):
            damaged_lines.append(cells)
        elif len(cells) < width:
            rows.append((line, cells + [""] * (width - len(cells))))
        elif len(cells) > width and any(map(str.strip, cells[width:])):
            damaged_lines.append(DamagedLine(line, _too_many_cells_error(len(cells), width), cells))
        elif cells != headings:  # Files that were joined together repeat their headings.
            rows.append((line, cells))
    return Sheet(_tidy_headings(headings, rows), rows, damaged_lines)


def _at_most(lines: Iterable[GridLine], limit: int) -> Iterator[GridLine]:
    remaining = iter(lines)
    yield from islice(remaining, limit)
    if next(remaining, None):
        raise too_many_rows_error(limit)


def _without_comments(lines: Iterable[GridLine], comments: list[int]) -> Iterator[GridLine]:
    """Pass on the lines that are no comments, and add the others' numbers to `comments`."""
    for line in lines:
        number, cells = line
        # As `_cells_of` would, but a call for every line slows a long file.
        first_cell = cells[0] if isinstance(cells, list) else cells.cells[0]
        if "#" in first_cell and _COMMENT_UNDER_HEADINGS.match(first_cell):
            comments.append(number)
        else:
            yield line


def _most_begin_with_a_hashed_number(lines: Sequence[GridLine]) -> bool:
    count = sum(1 for line in lines if _HASHED_NUMBER.fullmatch(_cells_of(line)[0]))
    return 2 * count > len(lines)


def _before_any_remark(cells: Sequence[str], first_checked: int) -> list[str]:
    """Cut a row short where a remark starts, in the cell at `first_checked` or a later one."""
    for position in range(first_checked, len(cells)):
        if remark := _START_OF_A_REMARK.search(cells[position]):
            return [*cells[:position], cells[position][: remark.start()]]
    return list(cells)


def _cells_of(line: GridLine) -> Sequence[str]:
    _, cells = line
    return cells if isinstance(cells, list) else cells.cells


def _notes_on_comments(lines: Sequence[int]) -> list[str]:
    if not lines:
        return []
    how_many = counted(len(lines), "line that begins with # was", "lines that begin with # were")
    return [f"{how_many} left out as comment, from line {lines[0]}."]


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
