"""Finding the table in a file, however it was saved."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import counted, listed, quoted, searchable
from clubroom.common.files.whole_files import read_file
from clubroom.race.controller.imports.ports import Sheet
from clubroom.race.storage.spreadsheets import delimited, workbooks
from clubroom.race.storage.spreadsheets.grid import MOST_ROWS, Grid, too_many_rows

Recognise = Callable[[Sequence[str]], int]

_ROWS_BEFORE_HEADINGS = 30
_MOST_COLUMNS = 1000
_MOST_CELLS = 30_000_000


class _Reading(NamedTuple):
    """One way to read the file: how many headings it shows, and on which line."""

    recognised: int
    width: int
    line: int
    grid: Grid


class SheetFile:
    """Goes by what is in the file, and not by its name."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __call__(self, recognise: Recognise, encoding: str | None, name: str | None) -> Sheet:
        contents = self._contents()
        is_workbook = workbooks.is_workbook(contents)
        grids = workbooks.grids(contents) if is_workbook else delimited.grids(contents, encoding)
        names = [each.name for each in grids] if is_workbook else []
        if name and is_workbook:
            grids = [each for each in grids if searchable(each.name) == searchable(name)]
            if not grids:
                raise ClubroomError(f"There is no sheet {quoted(name)}.", f"Name {_any_of(names)}.")
        readings = [reading for grid in grids if (reading := _best_reading(grid, recognise))]
        if not readings:
            raise ClubroomError(f"{self._path} is empty.", "Check that it is the right file.")
        best = max(readings, key=lambda each: (each.recognised, each.width))
        rivals = [each.grid.name for each in readings if each.recognised == best.recognised]
        if is_workbook and len(rivals) > 1 and best.recognised:
            cause = f"The sheet could be {_any_of(rivals)}."
            raise AmbiguousInputError(cause, "Save the right one by itself.", "sheet", names)
        notes = [f"Read the sheet {quoted(best.grid.name)}."] * (len(names) > 1)
        return _sheet(best)._replace(notes=[*notes, *best.grid.notes], names_of_sheets=names)

    def lines(self) -> list[tuple[int, str]]:
        if workbooks.is_workbook(contents := self._contents()):
            rows = (row for grid in workbooks.grids(contents)[:1] for row in grid.lines())
            return [(n, "\t".join(cells)) for n, cells in rows if isinstance(cells, list)]
        text, _ = delimited.text_of(contents, None)
        if delimited.count_lines(text) > MOST_ROWS:
            raise too_many_rows()
        return [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(" \t,;")]

    def _contents(self) -> bytes:
        if (contents := read_file(self._path)) is None:
            raise ClubroomError(f"There is no file {self._path}.", "Check its name.")
        return contents


def _any_of(names: Iterable[str]) -> str:
    return listed([quoted(each) for each in names], "or")


def _best_reading(grid: Grid, recognise: Recognise) -> _Reading | None:
    opening = islice(grid.lines(), _ROWS_BEFORE_HEADINGS)
    rows = {line: cells[:_MOST_COLUMNS] for line, cells in opening if isinstance(cells, list)}
    # A word that comes again in its column is a value, such as "Runner", and no heading.
    seen = Counter(cell for cells in set(map(tuple, rows.values())) for cell in enumerate(cells))
    readings = [
        _Reading(
            recognise([text for n, text in enumerate(cells) if seen[n, text] == 1]),
            sum(map(bool, cells)),
            line,
            grid,
        )
        for line, cells in rows.items()
    ]
    best = max(readings, key=lambda each: each.recognised, default=None)
    if best and not best.recognised:
        return max(readings, key=lambda each: each.width)
    return best


def _sheet(reading: _Reading) -> Sheet:
    lines = (each for each in reading.grid.lines() if each[0] >= reading.line)
    _, headings = next(lines)
    assert isinstance(headings, list)
    width = len(headings)
    if width > _MOST_COLUMNS:
        raise ClubroomError(
            f"There are over {_MOST_COLUMNS:,} columns.", "Remove those not needed."
        )
    rows: list[tuple[int, Sequence[str]]] = []
    damage: list[tuple[int, ClubroomError]] = []
    most_rows = min(MOST_ROWS, _MOST_CELLS // width)
    for count, (line, cells) in enumerate(lines):
        if count == most_rows:
            raise too_many_rows(most_rows)
        if not isinstance(cells, list) or (
            len(cells) > width and any(map(str.strip, cells[width:]))
        ):
            damage.append((line, _damage(cells, width)))
        elif cells != headings:  # Files that were joined together repeat them.
            rows.append(
                (line, cells if len(cells) >= width else cells + [""] * (width - len(cells)))
            )
    return _without_empty_columns([" ".join(each.split()) for each in headings], rows, damage)


def _damage(cells: list[str] | ClubroomError, width: int) -> ClubroomError:
    if isinstance(cells, ClubroomError):
        return cells
    return ClubroomError(
        f"It has {counted(len(cells), 'cell')} for {counted(width, 'heading')}.",
        "Put quotation marks round any text that holds the separator.",
    )


def _without_empty_columns(
    headings: list[str],
    rows: list[tuple[int, Sequence[str]]],
    damage: list[tuple[int, ClubroomError]],
) -> Sheet:
    while len(headings) > 1 and not headings[-1]:
        if any(cells[len(headings) - 1].strip() for _, cells in rows):
            break
        headings.pop()
    return Sheet(headings, rows, damage)
