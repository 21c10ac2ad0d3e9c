"""Lists as spreadsheets, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, TextIO

from clubroom.common.domain.columns import Column, Item, script_rows
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import listed
from clubroom.common.files.whole_files import export_file

SPREADSHEETS = (".csv", ".xlsx")

_SIGNS = frozenset("=+-@")


def require_suffix(path: Path, suffixes: Sequence[str]) -> str:
    if (suffix := path.suffix.lower()) not in suffixes:
        raise ClubroomError(
            f"Can't tell what kind of file {path} should be.",
            f"End its name with {listed(suffixes, 'or')}.",
        )
    return suffix


def export_list(path: Path, columns: Sequence[Column[Item]], items: Sequence[Item]) -> None:
    """The name's extension chooses CSV or XLSX."""
    if require_suffix(path, SPREADSHEETS) == ".xlsx":
        rows = ([column.value(item) for column in columns] for item in items)
        export_file(path, _workbook(columns, rows))
    else:
        text = io.StringIO()
        write_csv(text, [column.name for column in columns], script_rows(columns, items))
        # Without the mark, Excel garbles accents.
        export_file(path, text.getvalue().encode("utf-8-sig"))


def write_csv(stream: TextIO, names: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(names)
    writer.writerows(
        [_guarded(each) if type(each) is str and each[:1] in _SIGNS else each for each in row]
        for row in rows
    )


def _guarded(text: str) -> str:
    """Keep a spreadsheet from running someone's text as a formula. A refund is just a sum."""
    return text if re.fullmatch(r"-[0-9]+\.[0-9]{2}", text) else f"'{text}"


def _workbook(columns: Sequence[Column[Any]], rows: Iterable[Sequence[object]]) -> bytes:
    import xlsxwriter  # Slow to load, and seldom needed.

    contents = io.BytesIO()
    with xlsxwriter.Workbook(contents, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        pence, day = (book.add_format({"num_format": each}) for each in ("0.00", "yyyy-mm-dd"))
        sheet.write_row(0, 0, [each.name for each in columns], book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for across, column in enumerate(columns):
            sheet.set_column(across, across, max(12 + 6 * column.share, len(column.name) + 2))
        for down, row in enumerate(rows, start=1):
            for across, value in enumerate(row):
                if isinstance(value, Money):
                    sheet.write_number(down, across, value.pounds, pence)
                elif isinstance(value, date):
                    sheet.write_datetime(down, across, value, day)
                elif type(value) in (int, bool):
                    sheet.write(down, across, value)
                elif value is not None:
                    sheet.write_string(down, across, str(value))
    return contents.getvalue()
