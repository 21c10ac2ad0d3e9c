"""The check that an XLSX or ODS workbook is small enough to open.

Calamine takes memory for every cell up to the furthest one that holds something, however small
the file is. So each sheet's reach is first measured from the XML, which is only scanned.
"""

import re
import zipfile
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.spreadsheets.grid import MOST_ROWS, too_many_rows_error
from clubroom.common.files.whole_files import LARGEST_FILE

_MOST_CELLS = 20_000_000
_ROWS_FOR_TITLES_AND_HEADINGS = 100
_ODS_SHEETS_MEMBER = "content.xml"

# The opening tag of a cell that holds something, such as <c r="AB12" t="s">
_XLSX_CELL = re.compile(
    rb"""
    <(?:\w+:)?c[ ]                  # The tag, with any namespace.
    [^>]*?\br=["']                  # Its reference,
    (?P<column>[A-Za-z]{1,9})       # AB
    (?P<row>[0-9]{1,12})["']        # 12
    [^>]*(?<!/)>                    # An empty cell would end in />
    """,
    re.VERBOSE,
)
# The opening tag of a sheet, a row or a cell, such as <table:table-cell office:value="1">
_ODS_TAG = re.compile(
    rb"""
    <table:(?P<name>table|table-row|table-cell|covered-table-cell)
    (?P<attributes>[ /][^>]*)?>
    """,
    re.VERBOSE,
)
# The count in table:number-rows-repeated="12" or table:number-columns-repeated="12"
_ODS_REPEAT_COUNT = re.compile(rb"""-repeated=["']([0-9]{1,18})""")


class _Extent(NamedTuple):
    """The furthest row and the furthest column in which a cell holds something."""

    rows: int
    columns: int


def check_size(archive: zipfile.ZipFile) -> None:
    """Refuse a workbook that unpacks to too much, or in which a sheet reaches too far."""
    if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
        raise ClubroomError(
            f"The workbook unpacks to over {LARGEST_FILE // 1_000_000} MB.",
            "Save the sheet as CSV, or import it in parts.",
        )
    for member in archive.infolist():
        xml = archive.read(member)  # This fails if the size that the member states is false.
        extent = _ods_extent(xml) if member.filename == _ODS_SHEETS_MEMBER else _xlsx_extent(xml)
        if extent.rows > MOST_ROWS + _ROWS_FOR_TITLES_AND_HEADINGS:
            raise too_many_rows_error()
        if extent.rows * extent.columns > _MOST_CELLS:
            raise ClubroomError(
                f"A sheet reaches to row {extent.rows:,} and column {extent.columns:,}, "
                "which is too large.",
                "Delete any stray cells, or save the sheet as CSV.",
            )


def _xlsx_extent(xml: bytes) -> _Extent:
    last_row = 0
    column_names = set()
    for cell in _XLSX_CELL.finditer(xml):
        column_name, row = cell.groups()
        last_row = max(last_row, int(row))
        column_names.add(column_name)
    return _Extent(last_row, max(map(_column_number, column_names), default=0))


def _column_number(letters: bytes) -> int:
    """Turn a column's letters into its number: A is 1, Z is 26 and AA is 27."""
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _ods_extent(xml: bytes) -> _Extent:
    """Follow the rows and cells of every sheet, since ODS gives a cell no reference.

    Blank cells must not count, for they are repeated to the sheet's very end.
    """
    row = column = 0
    last_row = last_column = 0
    for tag in _ODS_TAG.finditer(xml):
        name, attributes = tag.groups(default=b"")
        repeat_count = _ODS_REPEAT_COUNT.search(attributes)
        repeats = int(repeat_count[1]) if repeat_count else 1
        if name == b"table":
            row = 0
        elif name == b"table-row":
            row += repeats
            column = 0
        else:
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                last_row = max(last_row, row)
                last_column = max(last_column, column)
    return _Extent(last_row, last_column)
