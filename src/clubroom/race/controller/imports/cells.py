"""Reading a sheet's cells through the fields that their columns stand for."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from clubroom.common.errors import ClubroomError
from clubroom.common.forms import FormField
from clubroom.common.progress import Progress
from clubroom.common.text import quoted
from clubroom.race.controller.fields import is_nothing
from clubroom.race.controller.imports.kind import Lines
from clubroom.race.controller.imports.report import Report
from clubroom.race.controller.ports import Sheet

_SPREADSHEETS_ERROR = re.compile(r"#(?:REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|##+)")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][-+][0-9]{2}")


def read_cells(
    sheet: Sheet,
    layout: Sequence[str],
    fields: Iterable[FormField],
    report: Report,
    progress: Progress,
) -> Lines:
    """A column at a time, so that a text which comes again is read only once."""
    lines: Lines = {line: {} for line, _ in sheet.rows}
    for field in (each for each in fields if each.name in layout):
        position, name = layout.index(field.name), field.name
        progress(position / len(layout))
        cells = [row[position] for _, row in sheet.rows]
        values = {text: _value_or_error(field, text) for text in set(cells)}
        for (line, given), text in zip(lines.items(), cells, strict=True):
            if (value := values[text]) is None:
                continue
            if isinstance(value, ClubroomError):
                report.refuse(line, value)
            else:
                given[name] = value
    return lines


def _value_or_error(field: FormField, text: str) -> Any:
    text = text.strip()
    if text.startswith("#") and _SPREADSHEETS_ERROR.fullmatch(text):
        return ClubroomError(f"{quoted(text)} is a spreadsheet's error.", "Put the value there.")
    try:
        return field.value_of("" if is_nothing(text) else text)
    except ClubroomError as error:
        with suppress(ClubroomError):
            if (plain := _in_plain_digits(text)) != text:
                return field.value_of(plain)
        return error.with_traceback(None)


def _in_plain_digits(text: str) -> str:
    """For full-width digits, and for a column that a spreadsheet shows as 1.25E+03."""
    text = unicodedata.normalize("NFKC", text)
    if _SCIENTIFIC.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    return text
