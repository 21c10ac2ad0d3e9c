"""The reading of a sheet's cells into values, each by the field that its column fills."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError, UnknownValueError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import quoted, some_of
from clubroom.common.imports.choices import ImportChoices
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.layout import Layout
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.common.parsing.forms import FormField, stands_for_a_blank

# What a spreadsheet shows for a broken formula, such as #REF!, or in too narrow a column: ####
_SPREADSHEET_ERROR = re.compile(r"#(?:REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|##+)")
# A number such as 1.25E+03 or 3,7e+01.
_SCIENTIFIC_NOTATION = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][-+][0-9]{2}")


def read_cells(
    sheet: Sheet,
    layout: Layout,
    fields: Sequence[ImportField],
    choices: ImportChoices,
    report: ImportReport,
    progress: Progress,
) -> ParsedLines:
    """Read every cell that fills a field, and refuse the line of any that can't be read.

    It goes a column at a time, so that a text which comes again is read only once.
    """
    lines: ParsedLines = {line: {} for line, _ in sheet.rows}
    columns = [
        (n, field) for field in fields for n, name in enumerate(layout) if name == field.name
    ]
    for done, (column, field) in enumerate(columns):
        progress(done / len(columns))
        texts = [cells[column] for _, cells in sheet.rows]
        readings = {text: read_cell(field, text, choices) for text in dict.fromkeys(texts)}
        if field.telltale:
            _ask_about_unknown_words(readings, sheet.title_of(column), report)
        field_name = field.name
        for (line, given), text in zip(lines.items(), texts, strict=True):
            reading = readings[text]
            if reading is None:
                continue
            if isinstance(reading, ClubroomError):
                report.refuse(line, reading)
            elif field_name in given and field.is_in_parts:
                given[field_name] += f", {reading}"
            else:
                given[field_name] = reading
    return lines


def read_cell(field: ImportField, text: str, choices: ImportChoices) -> Any:
    """Read one cell, giving its value, None for a blank, or the error that refuses it.

    The user's meaning for a value holds in any column. So that "2 means cancelled" leaves number 2
    alone, it replaces a readable value only in a column of words.
    """
    reading = value_or_error(field.form, text)
    is_unreadable = isinstance(reading, ClubroomError)
    if choices.meanings and (meaning := choices.meaning_of(text)) is not None:
        is_a_word = field.answers and not (field.telltale and text.strip().isdigit())
        meant = value_or_error(field.form, meaning)
        if (is_unreadable or is_a_word) and not isinstance(meant, ClubroomError):
            return meant
    if is_unreadable and field.answers and not isinstance(reading, AmbiguousInputError):
        word = text.strip()
        if ":" not in word:  # A mistyped time needs mending, and has no other meaning.
            return UnknownValueError(reading.cause, reading.remedy, word, field.answers, field.name)
    return reading


def _ask_about_unknown_words(readings: dict[str, Any], title: str, report: ImportReport) -> None:
    """Turn a column's errors into blanks, with a warning and a question about each word."""
    errors = {text: each for text, each in readings.items() if isinstance(each, ClubroomError)}
    readings.update(dict.fromkeys(errors))
    unknown = [error for error in errors.values() if isinstance(error, UnknownValueError)]
    for error in unknown:
        report.ask(error)
    if unknown:
        words = some_of([quoted(error.text) for error in unknown])
        report.notices.append(f"Under {title}, nothing was made of {words}. Check those rows.")


def value_or_error(field: FormField, text: str) -> Any:
    """Read a cell as a spreadsheet may have written it, giving the error if it is refused."""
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
