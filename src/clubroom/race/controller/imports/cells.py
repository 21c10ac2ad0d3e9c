"""Reading a sheet's cells through the fields that their columns stand for."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.imports.import_type import Lines
from clubroom.race.controller.imports.ports import Sheet
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.forms.notation import stands_for_a_blank

_SPREADSHEETS_ERROR = re.compile(r"#(?:REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|##+)")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][-+][0-9]{2}")


def read_cells(
    sheet: Sheet,
    layout: Sequence[str],
    fields: Iterable[FormField],
    report: ImportReport,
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
        return field.value_of("" if stands_for_a_blank(text) else text)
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
