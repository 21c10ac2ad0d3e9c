"""The finding of the line that holds a grid's headings, or that there is none."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from clubroom.common.files.spreadsheets.grid import MOST_COLUMNS, Grid
from clubroom.common.imports.sheet import KnownHeadings
from clubroom.common.imports.value_kinds import ValueKind, kind_of, usual_kind_of

# The cells of some lines, by the lines' numbers.
_Rows = Mapping[int, list[str]]

_LINES_SEARCHED = 30
# What tells "Contact Details" or "Spring List" from a person's name, in any sort of list.
_HEADING_WORDS = "names?|nome|nombre|details|member|list|town|address"
_KINDS_THAT_ARE_NO_HEADING = (ValueKind.TIME, ValueKind.DATE, ValueKind.EMAIL, ValueKind.NUMBER)


class HeadingRow(NamedTuple):
    """The line of a grid that is likeliest to hold the headings, with the counts that judge it.

    If it `is_a_record`, the grid has no headings. `width` is how many cells its rows usually have.
    """

    grid: Grid
    line: int
    known_headings: int
    width: int
    is_a_record: bool


def find_heading_row(grid: Grid, headings: KnownHeadings) -> HeadingRow | None:
    """Find the line near the top that has the most known headings, or None in an empty grid.

    Titles and comments may stand above it. If no heading is known, it is the first full line.
    """
    rows = _opening_rows(grid)
    if not rows:
        return None
    known = _count_known_headings(rows, headings)
    rows = _without_remarks(rows, known) or rows

    def is_a_record(line: int) -> bool:
        # Headings that come again further down are no values to compare it with.
        later = [rows[other] for other in rows if other > line and known[other] < 2]
        below = [cells for cells in later if cells != rows[line]]
        return _looks_like_a_record(rows[line], below, headings)

    for line in sorted(rows, key=lambda line: -known[line]):
        if known[line] and not is_a_record(line):
            return HeadingRow(grid, line, known[line], len(rows[line]), is_a_record=False)
    line = _first_full_line(rows)
    widths = sorted(map(len, rows.values()))
    usual_width = widths[len(widths) // 2]
    return HeadingRow(grid, line, 0, usual_width, is_a_record(line))


def _opening_rows(grid: Grid) -> _Rows:
    """Read the first lines, leaving out any that are damaged or blank."""
    return {
        line: cells[:MOST_COLUMNS]
        for line, cells in islice(grid.read_lines(), _LINES_SEARCHED)
        if isinstance(cells, list) and any(map(str.strip, cells[:MOST_COLUMNS]))
    }


def _without_remarks(rows: _Rows, known: Mapping[int, int]) -> _Rows:
    """Drop the lines that begin with #, unless they have several known headings."""
    return {
        line: cells for line, cells in rows.items() if known[line] > 1 or not _is_remark(cells[0])
    }


def _first_full_line(rows: _Rows) -> int:
    """Find the first line that fills over half as many cells as the fullest, as no title does."""
    filled = {line: sum(1 for cell in cells if cell.strip()) for line, cells in rows.items()}
    most_filled = max(filled.values())
    return next(line for line in rows if 2 * filled[line] > most_filled)


def _is_remark(first_cell: str) -> bool:
    return first_cell.startswith("#") and first_cell.strip() != "#"


def _count_known_headings(rows: _Rows, headings: KnownHeadings) -> dict[int, int]:
    """Count the different fields that each line would name, if it held the headings."""
    occurrences: Counter[tuple[int, str]] = Counter()
    for distinct_row in {tuple(cells) for cells in rows.values()}:
        occurrences.update(enumerate(distinct_row))
    counts = {}
    for line, cells in rows.items():
        known = {n: field for n, text in enumerate(cells) if (field := headings.field_named(text))}
        once = {field for n, field in known.items() if occurrences[n, cells[n]] == 1}
        # A word that comes again in its column is a value, such as "Customer". If several do, and
        # no other is known, they are headings that each section of the file repeats.
        are_repeated_headings = len(known) > 1 and not once
        fields = set(known.values()) if are_repeated_headings else once
        counts[line] = len(fields)
    return counts


def _looks_like_a_record(
    cells: Sequence[str], below: Sequence[Sequence[str]], headings: KnownHeadings
) -> bool:
    """Whether more of a row's cells are like the values below them than are like headings."""
    heading_word = re.compile(rf"\b(?:{_HEADING_WORDS}|{headings.words})\b", re.IGNORECASE)
    like_values = 0
    like_headings = 0
    for position, cell in enumerate(cells):
        if not cell.strip():
            continue
        column = [row[position] for row in below if position < len(row) and row[position].strip()]
        kind = kind_of(cell)
        usual_kind = usual_kind_of(column)
        if cell in column:
            like_values += 1
        elif headings.field_named(cell) or (kind is ValueKind.NAME and heading_word.search(cell)):
            like_headings += 1
        elif usual_kind is ValueKind.TEXT:
            if not column and kind in _KINDS_THAT_ARE_NO_HEADING:
                like_values += 1
        elif kind is usual_kind:
            # A number above numbers outweighs a word or a slip beside it.
            like_values += 2 if kind in _KINDS_THAT_ARE_NO_HEADING else 1
        else:
            like_headings += 1
    return like_values > like_headings
