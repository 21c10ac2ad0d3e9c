"""The reading of a sheet's cells into values, each by the field that its column fills."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.imports.layout import Layout
from clubroom.race.controller.imports.lines import ParsedLines
from clubroom.race.controller.imports.ports import Sheet
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.forms.extra_columns import read_extra_value
from clubroom.race.forms.notation import stands_for_a_blank
from clubroom.race.model.entries.extra import ExtraDetail

# What a spreadsheet shows for a broken formula, such as #REF!, or in too narrow a column: ####
_SPREADSHEET_ERROR = re.compile(r"#(?:REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|##+)")
# A number such as 1.25E+03 or 3,7e+01.
_SCIENTIFIC_NOTATION = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][-+][0-9]{2}")


def read_cells(
    sheet: Sheet,
    layout: Layout,
    fields: Iterable[FormField],
    report: ImportReport,
    progress: Progress,
) -> ParsedLines:
    """Read every cell that fills a field, and refuse the line of any that can't be read.

    It goes a column at a time, so that a text which comes again is read only once.
    """
    lines: ParsedLines = {line: {} for line, _ in sheet.rows}
    for field in fields:
        field_name = field.name
        if field_name not in layout:
            continue
        column = layout.index(field_name)
        progress(column / len(layout))
        texts = [cells[column] for _, cells in sheet.rows]
        readings = {text: _value_or_error(field, text) for text in set(texts)}
        for (line, given), text in zip(lines.items(), texts, strict=True):
            reading = readings[text]
            if reading is None:
                continue
            if isinstance(reading, ClubroomError):
                report.refuse(line, reading)
            else:
                given[field_name] = reading
    return lines


def read_kept_cells(
    sheet: Sheet, headings: Mapping[int, str], lines: ParsedLines, report: ImportReport
) -> None:
    """Give each line, as its "extra", what it has in the columns with these positions."""
    for column, heading in headings.items():
        field = FormField("extra", heading, read_extra_value)
        texts = [cells[column] for _, cells in sheet.rows]
        readings = {text: _value_or_error(field, text) for text in set(texts)}
        for (line, given), text in zip(lines.items(), texts, strict=True):
            reading = readings[text]
            if isinstance(reading, ClubroomError):
                report.refuse(line, reading)
            elif reading:
                given["extra"] = (*given.get("extra", ()), ExtraDetail(heading, reading))


def _value_or_error(field: FormField, text: str) -> Any:
    """Read one cell, giving its value, None for a blank, or the error that refuses it."""
    text = text.strip()
    if text.startswith("#") and _SPREADSHEET_ERROR.fullmatch(text):
        return ClubroomError(f"{quoted(text)} is a spreadsheet's error.", "Put the value there.")
    try:
        return field.value_of("" if stands_for_a_blank(text) else text)
    except ClubroomError as error:
        plain_text = _in_plain_digits(text)
        if plain_text != text:
            with suppress(ClubroomError):  # The first error quotes what the user really wrote.
                return field.value_of(plain_text)
        # A traceback would keep its frames in memory, for every faulty cell of a long file.
        return error.with_traceback(None)


def _in_plain_digits(text: str) -> str:
    """Rewrite full-width digits, or a number that a spreadsheet shows as 1.25E+03, plainly."""
    text = unicodedata.normalize("NFKC", text)
    if _SCIENTIFIC_NOTATION.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        return f"{number.normalize():f}"
    return text
