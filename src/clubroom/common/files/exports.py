"""Saving a list as CSV or as a workbook, in which users' text is never taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from clubroom.common.domain.columns import Column, Item, script_values
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import ignore_progress, in_batches
from clubroom.common.domain.text import listed
from clubroom.common.files.whole_files import export_file

SPREADSHEETS = (".csv", ".xlsx")

_FORMULA_STARTS = frozenset("=+-@")
_NEGATIVE_AMOUNT = re.compile(r"-[0-9]+\.[0-9]{2}")

# The widths of a workbook's columns, in characters.
_NARROWEST_COLUMN = 12
_WIDTH_PER_SHARE = 6
_HEADING_PADDING = 2

# Excel refuses a longer name for a sheet than 31 characters. This leaves room for a number.
_LONGEST_SHEET_NAME = 27
_UNSAFE_IN_A_SHEET_NAME = re.compile(r"[\[\]:*?/\\]")
_RESERVED_SHEET_NAME = "history"


class Worksheet(NamedTuple):
    """One list in an exported workbook, with the title of its sheet."""

    title: str
    columns: Sequence[Column[Any]]
    items: Sequence[Any]


def require_suffix(path: Path, suffixes: Sequence[str]) -> str:
    """Return a file's suffix in lower case, and refuse one that is not among these."""
    suffix = path.suffix.lower()
    if suffix not in suffixes:
        raise ClubroomError(
            f"Can't tell what kind of file {path} should be.",
            f"End its name with {listed(suffixes, 'or')}.",
        )
    return suffix


def export_list(path: Path, columns: Sequence[Column[Item]], items: Sequence[Item]) -> None:
    """Save a list as CSV or XLSX, whichever the file's name ends with."""
    if require_suffix(path, SPREADSHEETS) == ".xlsx":
        export_workbook(path, [Worksheet("Sheet1", columns, items)])
    else:
        export_file(path, _csv_bytes(columns, items))


def export_workbook(path: Path, sheets: Sequence[Worksheet]) -> None:
    """Save several lists as one XLSX workbook."""
    import xlsxwriter  # Slow to load, and seldom needed.

    contents = io.BytesIO()
    with xlsxwriter.Workbook(contents, {"in_memory": True}) as book:
        names = _sheet_names(sheet.title for sheet in sheets)
        for name, sheet in zip(names, sheets, strict=True):
            _add_sheet(book, name, sheet.columns, sheet.items)
    export_file(path, contents.getvalue())


def write_csv(stream: TextIO, names: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Write the columns' names and then the rows, guarding any text that looks like a formula."""
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(_guarded_cells(names))
    writer.writerows(map(_guarded_cells, rows))


def write_list_as_csv(
    stream: TextIO, columns: Sequence[Column[Item]], items: Sequence[Item]
) -> None:
    """Write a list with the values that scripts see, guarded as `write_csv` does."""
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(_guarded_cells(column.name for column in columns))
    for batch in in_batches(items, ignore_progress):
        cells_by_column = [_guarded_cells(script_values(column, batch)) for column in columns]
        writer.writerows(zip(*cells_by_column, strict=True))


def _guarded_cells(cells: Iterable[object]) -> list[object]:
    # The test is made in place, since a call for every cell would slow a long list.
    return [
        _guarded(cell) if type(cell) is str and cell and cell[0] in _FORMULA_STARTS else cell
        for cell in cells
    ]


def _guarded(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    if _NEGATIVE_AMOUNT.fullmatch(text):  # Such as a refund, which must stay a number.
        return text
    return f"'{text}"


def _csv_bytes(columns: Sequence[Column[Item]], items: Sequence[Item]) -> bytes:
    text = io.StringIO()
    write_list_as_csv(text, columns, items)
    return text.getvalue().encode("utf-8-sig")  # Without a byte order mark, Excel garbles accents.


def _sheet_names(titles: Iterable[str]) -> list[str]:
    """Make each title a name that Excel accepts for a sheet, and that no other sheet has."""
    names = []
    taken = {_RESERVED_SHEET_NAME}
    for title in titles:
        safe = _UNSAFE_IN_A_SHEET_NAME.sub(" ", title)[:_LONGEST_SHEET_NAME].strip(" '") or "Sheet"
        name = safe
        repeats = 1
        while name.lower() in taken:
            repeats += 1
            name = f"{safe} {repeats}"
        taken.add(name.lower())
        names.append(name)
    return names


def _add_sheet(
    book: Any, name: str, columns: Sequence[Column[Item]], items: Sequence[Item]
) -> None:
    sheet = book.add_worksheet(name)
    money_format = book.add_format({"num_format": "0.00"})
    date_format = book.add_format({"num_format": "yyyy-mm-dd"})
    heading_format = book.add_format({"bold": True})

    sheet.freeze_panes(1, 0)
    for column_index, column in enumerate(columns):
        sheet.write_string(0, column_index, column.name, heading_format)
        sheet.set_column(column_index, column_index, _width_of(column))

    for row_index, item in enumerate(items, start=1):
        for column_index, column in enumerate(columns):
            value = column.value(item)
            if isinstance(value, Money):
                sheet.write_number(row_index, column_index, value.pounds, money_format)
            elif isinstance(value, date):
                sheet.write_datetime(row_index, column_index, value, date_format)
            elif type(value) in (int, float, bool):
                sheet.write(row_index, column_index, value)
            elif value is not None:
                sheet.write_string(row_index, column_index, str(value))


def _width_of(column: Column[Item]) -> int:
    for_values = _NARROWEST_COLUMN + _WIDTH_PER_SHARE * column.share
    return max(for_values, len(column.name) + _HEADING_PADDING)
