"""A file that is to be imported, whichever way it was saved."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import listed, quoted, searchable
from clubroom.common.files.spreadsheets import delimited, workbooks
from clubroom.common.files.spreadsheets.grid import MOST_ROWS, Grid, too_many_rows_error
from clubroom.common.files.spreadsheets.heading_row import HeadingRow, find_heading_row
from clubroom.common.files.spreadsheets.tables import table_under, table_without_headings
from clubroom.common.files.whole_files import read_file
from clubroom.common.imports.sheet import KnownHeadings, NumberedLine, Sheet, SheetChoices


class SheetFile:
    """A workbook or a text file on disk, which can be read as a table or as a bare list.

    It fulfils `SheetSource`. The file's format is told from its contents, and not from its name.
    """

    def __init__(self, path: Path) -> None:
        self._path = path

    @property
    def name(self) -> str:
        return self._path.name

    def is_at(self, path: str) -> bool:
        try:
            return self._path.samefile(path)
        except OSError:
            return False

    def table(self, known: KnownHeadings, choices: SheetChoices) -> Sheet:
        contents = self._read_contents()
        if workbooks.is_workbook(contents):
            return self._workbook_table(workbooks.read_grids(contents), known, choices)
        grids = delimited.read_grids(contents, choices.encoding)
        # The right separator is the one that brings out the most headings, or else the most cells.
        return _table_at(_likeliest(self._heading_rows(grids, known)), choices)

    def lines(self) -> list[NumberedLine]:
        contents = self._read_contents()
        if workbooks.is_workbook(contents):
            return _first_sheet_as_lines(workbooks.read_grids(contents))
        text = delimited.read_plain_text(contents, encoding=None).text
        if delimited.count_line_breaks(text) > MOST_ROWS:
            raise too_many_rows_error()
        numbered = enumerate(text.splitlines(), start=1)
        return [(number, line) for number, line in numbered if line.strip(" \t,;")]

    def _read_contents(self) -> bytes:
        contents = read_file(self._path)
        if contents is None:
            raise ClubroomError(f"There is no file {self._path}.", "Check its name.")
        return contents

    def _workbook_table(
        self, grids: Sequence[Grid], known: KnownHeadings, choices: SheetChoices
    ) -> Sheet:
        """Read the sheet that was named, or else the one with the most known headings."""
        all_names = [grid.sheet_name for grid in grids]
        if sheet_name := choices.sheet_name:
            grids = [
                grid for grid in grids if searchable(grid.sheet_name) == searchable(sheet_name)
            ]
            if not grids:
                cause = f"There is no sheet {quoted(sheet_name)}."
                raise ClubroomError(cause, f"Name {_any_of(all_names)}.")

        heading_rows = self._heading_rows(grids, known)
        best = _likeliest(heading_rows)
        tied = [row for row in heading_rows if row.known_headings == best.known_headings]
        if best.known_headings and len(tied) > 1:
            cause = f"The sheet could be {_any_of(row.grid.sheet_name for row in tied)}."
            raise AmbiguousInputError(cause, "Save the right one by itself.", "sheet", all_names)

        table = _table_at(best, choices)._replace(names_of_sheets=all_names)
        if len(all_names) > 1:
            note = f"Read the sheet {quoted(best.grid.sheet_name)}."
            return table._replace(notes=[note, *table.notes])
        return table

    def _heading_rows(self, grids: Iterable[Grid], known: KnownHeadings) -> list[HeadingRow]:
        """Find the headings of each grid that is not empty, and refuse the file if all are."""
        found = (find_heading_row(grid, known) for grid in grids)
        heading_rows = [row for row in found if row is not None]
        if not heading_rows:
            raise self._empty_error()
        return heading_rows

    def _empty_error(self) -> ClubroomError:
        return ClubroomError(f"{self._path} is empty.", "Check that it is the right file.")


class PastedCells(SheetFile):
    """Cells that were copied in a spreadsheet, which arrive as text with tabs between them."""

    def __init__(self, text: str) -> None:
        super().__init__(Path("the pasted cells"))
        self._text = text

    def _read_contents(self) -> bytes:
        return self._text.encode(errors="replace")

    def _empty_error(self) -> ClubroomError:
        return ClubroomError("The pasted cells are empty.", "Copy the rows in the spreadsheet.")


def sheet_at(source: Path | str) -> SheetFile:
    """Open a spreadsheet or a text file to import from. A string is the text of pasted cells."""
    return SheetFile(source) if isinstance(source, Path) else PastedCells(source)


def _likeliest(heading_rows: Iterable[HeadingRow]) -> HeadingRow:
    return max(heading_rows, key=lambda row: (row.known_headings, row.width))


def _table_at(row: HeadingRow, choices: SheetChoices) -> Sheet:
    has_headings = not row.is_a_record if choices.has_headings is None else choices.has_headings
    return table_under(row) if has_headings else table_without_headings(row.grid)


def _first_sheet_as_lines(grids: Sequence[Grid]) -> list[NumberedLine]:
    if not grids:
        return []
    rows = grids[0].read_lines()
    return [(number, "\t".join(cells)) for number, cells in rows if isinstance(cells, list)]


def _any_of(names: Iterable[str]) -> str:
    return listed([quoted(name) for name in names], "or")
