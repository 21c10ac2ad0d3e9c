"""XLSX, XLS and ODS."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.whole_files import LARGEST_FILE
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.storage.spreadsheets.grid import MOST_ROWS, Grid, Line, too_many_rows

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_CELLS = 20_000_000
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c [^>]*?\br=["']([A-Za-z]{1,9})([0-9]{1,12})["'][^>]*(?<!/)>"""
)
_ODS_PART = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([ /][^>]*)?>")
_ODS_REPEAT = re.compile(rb"""-repeated=["']([0-9]{1,18})""")
_ERRORS = (
    (b' t="e"', b' t="str"'),
    (b'string-value="" calcext:value-type="error"', b'string-value="#VALUE!"'),
)
_FIRST_DAYS = datetime(1899, 12, 30), datetime(1900, 1, 5)


def is_workbook(contents: bytes) -> bool:
    return contents.startswith((_ZIP, _OLE))


def grids(contents: bytes) -> list[Grid]:
    """One for each sheet that is not hidden."""
    import python_calamine as calamine  # Only workbooks need it.

    try:
        if contents.startswith(_ZIP):
            archive = zipfile.ZipFile(io.BytesIO(contents))
            _check_size(archive)
            contents = _with_errors_as_text(archive) or contents
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(contents))
        sheets = [
            book.get_sheet_by_name(each.name)
            for each in book.sheets_metadata
            if each.visible == calamine.SheetVisibleEnum.Visible
            and each.typ == calamine.SheetTypeEnum.WorkSheet
        ]
    except (ClubroomError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in Rust is no Exception.
        raise _unreadable() from error
    return [Grid(each.name, partial(_lines, each)) for each in sheets]


def _unreadable() -> ClubroomError:
    return ClubroomError(
        "The workbook can't be read: it is damaged, has a password, or is no workbook.",
        "Open it in a spreadsheet, and save it again with no password.",
    )


def _check_size(archive: zipfile.ZipFile) -> None:
    """Calamine takes memory for every cell up to the furthest one, however small the file."""
    if sum(each.file_size for each in archive.infolist()) > LARGEST_FILE:
        raise ClubroomError(
            f"The workbook unpacks to over {LARGEST_FILE // 1_000_000} MB.",
            "Save the sheet as CSV, or import it in parts.",
        )
    for member in archive.infolist():
        try:
            xml = archive.read(member)  # Which fails if the stated size is a lie.
        except zlib.error as error:
            raise _unreadable() from error
        rows, columns = (_ods_extent if member.filename == "content.xml" else _xlsx_extent)(xml)
        if rows > MOST_ROWS + 100:  # With room for titles and headings.
            raise too_many_rows()
        if rows * columns > _MOST_CELLS:
            raise ClubroomError(
                f"A sheet reaches to row {rows:,} and column {columns:,}, which is too large.",
                "Delete any stray cells, or save the sheet as CSV.",
            )


def _with_errors_as_text(archive: zipfile.ZipFile) -> bytes | None:
    """Calamine would read #REF! as a blank, and a finisher would silently have no time."""
    if not any(old in archive.read(each) for each in archive.namelist() for old, _ in _ERRORS):
        return None
    with zipfile.ZipFile(rewritten := io.BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            xml = archive.read(name)
            for old, new in _ERRORS:
                xml = xml.replace(old, new)
            copy.writestr(name, xml)
    return rewritten.getvalue()


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    rows, letters = 0, set()
    for found in _XLSX_CELL.finditer(xml):
        rows = max(rows, int(found[2]))
        letters.add(found[1].upper())
    last = max(letters, key=lambda each: (len(each), each), default=b"")
    return rows, sum((letter - ord("@")) * 26**n for n, letter in enumerate(reversed(last)))


def _ods_extent(xml: bytes) -> tuple[int, int]:
    """Of the cells that hold something. Blank ones are repeated to the sheet's very end."""
    row = column = rows = columns = 0
    for found in _ODS_PART.finditer(xml):
        attributes = found[2] or b""
        repeats = int(count[1]) if (count := _ODS_REPEAT.search(attributes)) else 1
        if found[1] == b"table":
            row = 0
        elif found[1] == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                rows, columns = max(rows, row), max(columns, column)
    return rows, columns


def _lines(sheet: "CalamineSheet") -> Iterator[Line]:
    text_of = lru_cache(typed=True)(_typed_text)
    # An empty sheet makes `iter_rows` panic.
    for line, values in enumerate(sheet.iter_rows() if sheet.height else (), start=1):
        cells = [each if isinstance(each, str) else text_of(each) for each in values]
        if any(map(str.strip, cells)):
            yield line, cells


def _typed_text(value: object) -> str:
    """As the cell would be typed."""
    if isinstance(value, datetime) and _FIRST_DAYS[0] <= value < _FIRST_DAYS[1]:
        value = value - datetime(1899, 12, 30 + (value.year == 1900 or value.day == 31))
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return re.sub(r"(\.[0-9]{3})$", r"\g<1>0", f"{value:.15g}")  # 1.234 is no thousand.
        case date():
            return f"{value:%Y-%m-%d}"
        case time():
            value = datetime.combine(date.min, value) - datetime.min
    if isinstance(value, timedelta):
        return RaceTime(round(value / timedelta(milliseconds=1))).unrounded
    return str(value)
