"""The reading of XLSX, XLS and ODS workbooks, whose cells become the text that one would type."""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.spreadsheets.grid import Grid, GridLine
from clubroom.common.files.spreadsheets.workbook_limits import check_size

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP_SIGNATURE = b"PK\x03\x04"  # XLSX and ODS
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # XLS

# The XML that marks a cell as an error, and what makes that cell plain text.
_ERROR_CELL_REWRITES = {
    b' t="e"': b' t="str"',  # XLSX
    b'string-value="" calcext:value-type="error"': b'string-value="#VALUE!"',  # ODS
}

# A duration may arrive as a moment in the first days of the spreadsheet's calendar.
_LIBREOFFICE_DAY_ZERO = datetime(1899, 12, 30)
_EXCEL_DAY_ZERO = datetime(1899, 12, 31)
_END_OF_DURATIONS = datetime(1900, 1, 5)

_THREE_DECIMALS = re.compile(r"\.[0-9]{3}$")  # As in 1.234


def is_workbook(contents: bytes) -> bool:
    """Whether a file begins as an XLSX, XLS or ODS workbook does."""
    return contents.startswith((_ZIP_SIGNATURE, _OLE_SIGNATURE))


def read_grids(contents: bytes) -> list[Grid]:
    """Make one grid for each worksheet that is not hidden."""
    import python_calamine as calamine  # Only workbooks need it.

    try:
        if contents.startswith(_ZIP_SIGNATURE):
            archive = zipfile.ZipFile(io.BytesIO(contents))
            check_size(archive)
            if _has_error_cells(archive):
                contents = _with_error_cells_as_text(archive)
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(contents))
        sheets = [
            book.get_sheet_by_name(sheet.name)
            for sheet in book.sheets_metadata
            if sheet.visible == calamine.SheetVisibleEnum.Visible
            and sheet.typ == calamine.SheetTypeEnum.WorkSheet
        ]
    except (ClubroomError, KeyboardInterrupt):
        raise
    except BaseException as error:  # Calamine is written in Rust, and its panics are no Exception.
        raise ClubroomError(
            "The workbook can't be read: it is damaged, has a password, or is no workbook.",
            "Open it in a spreadsheet, and save it again with no password.",
        ) from error
    return [Grid(partial(_rows_as_text, sheet), sheet.name) for sheet in sheets]


def _has_error_cells(archive: zipfile.ZipFile) -> bool:
    members = map(archive.read, archive.namelist())
    return any(marker in xml for xml in members for marker in _ERROR_CELL_REWRITES)


def _with_error_cells_as_text(archive: zipfile.ZipFile) -> bytes:
    """Copy a workbook, with each error such as #REF! turned into text that an import refuses.

    Calamine would read an error as a blank, and a finisher would silently have no time.
    """
    rewritten = io.BytesIO()
    with zipfile.ZipFile(rewritten, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):  # An archive may hold a name twice.
            xml = archive.read(name)
            for marker, replacement in _ERROR_CELL_REWRITES.items():
                xml = xml.replace(marker, replacement)
            copy.writestr(name, xml)
    return rewritten.getvalue()


def _rows_as_text(sheet: "CalamineSheet") -> Iterator[GridLine]:
    if not sheet.height:  # An empty sheet makes `iter_rows` panic.
        return
    as_typed = lru_cache(typed=True)(_as_typed)  # By type too, or True would be taken for 1.0.
    for line, values in enumerate(sheet.iter_rows(), start=1):
        cells = [value if isinstance(value, str) else as_typed(value) for value in values]
        if any(map(str.strip, cells)):
            yield line, cells


def _as_typed(value: object) -> str:
    """Write a cell's value as someone would type it into a form."""
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            # 1.234 becomes 1.2340, so that its point can't be taken for a thousands separator.
            return _THREE_DECIMALS.sub(r"\g<0>0", f"{value:.15g}")
        case datetime() if _LIBREOFFICE_DAY_ZERO <= value < _EXCEL_DAY_ZERO:
            return _duration_as_typed(value - _LIBREOFFICE_DAY_ZERO)
        case datetime() if _EXCEL_DAY_ZERO <= value < _END_OF_DURATIONS:
            return _duration_as_typed(value - _EXCEL_DAY_ZERO)
        case date():
            return f"{value:%Y-%m-%d}"
        case time():
            return _duration_as_typed(datetime.combine(date.min, value) - datetime.min)
        case timedelta():
            return _duration_as_typed(value)
    return str(value)


def _duration_as_typed(duration: timedelta) -> str:
    """Write a duration as H:MM:SS, with any fraction of a second to the nearest thousandth."""
    seconds, thousandths = divmod(round(duration / timedelta(milliseconds=1)), 1000)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    fraction = f".{thousandths:03}".rstrip("0") if thousandths else ""
    return f"{hours}:{minutes:02}:{seconds:02}{fraction}"
