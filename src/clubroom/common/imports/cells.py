"""The reading of a sheet's cells into values, each by the field that its column fills."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from clubroom.common.domain.cancellation import cancellable
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError, UnknownValueError
from clubroom.common.domain.progress import Progress, ignore_progress, in_batches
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
_CELLS_SAMPLED = 5000
_FEWEST_REPEATS_WORTH_REMEMBERING = 250


def read_cells(
    sheet: Sheet,
    layout: Layout,
    fields: Sequence[ImportField],
    choices: ImportChoices,
    report: ImportReport,
    progress: Progress,
) -> ParsedLines:
    """Read every cell that fills a field, and refuse the line of any that can't be read."""
    lines: ParsedLines = {line: {} for line, _ in sheet.rows}
    columns = [
        (n, field) for field in fields for n, name in enumerate(layout) if name == field.name
    ]
    for done, (column, field) in enumerate(columns):
        progress(done / len(columns))
        readings = _read_column(field, [cells[column] for _, cells in sheet.rows], choices)
        if field.is_deciding:
            _ask_about_unknown_words(readings, sheet.title_of(column), report)
            readings = [None if isinstance(each, ClubroomError) else each for each in readings]
        field_name = field.name
        for (line, given), reading in zip(lines.items(), readings, strict=True):
            if reading is None:
                continue
            if isinstance(reading, ClubroomError):
                report.refuse(line, reading)
            elif field_name in given and field.is_in_parts:
                given[field_name] += f", {reading}"
            else:
                given[field_name] = reading
    return lines


def _read_column(field: ImportField, texts: Sequence[str], choices: ImportChoices) -> list[Any]:
    """Read a column's cells. If its texts repeat, as clubs and dates do, each is read only once."""
    sample = texts[:_CELLS_SAMPLED]
    repeats = len(sample) - len(set(sample))
    if repeats < _FEWEST_REPEATS_WORTH_REMEMBERING:
        batches = cancellable(in_batches(texts, ignore_progress))
        return [read_cell(field, text, choices) for batch in batches for text in batch]
    readings = {text: read_cell(field, text, choices) for text in set(texts)}
    return [readings[text] for text in texts]


def read_cell(field: ImportField, text: str, choices: ImportChoices) -> Any:
    """Read one cell, giving its value, None for a blank, or the error that refuses it."""
    reading = value_or_error(field.form, text)
    if choices.meanings:
        reading = _with_users_meaning(field, text, reading, choices)
    if isinstance(reading, ClubroomError):
        return _as_question_if_possible(field, text, reading)
    return reading


def _with_users_meaning(field: ImportField, text: str, reading: Any, choices: ImportChoices) -> Any:
    """Replace a reading by what the user has said that its text means, which holds in any column.

    So that "2 means cancelled" leaves number 2 alone, a value that could be read is replaced only
    in a column of words.
    """
    meaning = choices.meaning_of(text)
    if meaning is None:
        return reading
    is_a_word = field.answers and not (field.is_deciding and text.strip().isdigit())
    if not (is_a_word or isinstance(reading, ClubroomError)):
        return reading
    meant = value_or_error(field.form, meaning)
    return reading if isinstance(meant, ClubroomError) else meant


def _as_question_if_possible(field: ImportField, text: str, error: ClubroomError) -> ClubroomError:
    """Turn a cell's error into one that the user can settle by saying what its word means."""
    word = text.strip()
    is_a_word = word and ":" not in word  # A mistyped time needs mending, and has no other meaning.
    if is_a_word and field.answers and not isinstance(error, AmbiguousInputError):
        return UnknownValueError(error.cause, error.remedy, word, field.answers, field.name)
    return error


def _ask_about_unknown_words(readings: Sequence[Any], title: str, report: ImportReport) -> None:
    """Warn of a column's unknown words, and let the user say what each means."""
    unknown = {each.text: each for each in readings if isinstance(each, UnknownValueError)}
    for error in unknown.values():
        report.ask(error)
    if unknown:
        words = some_of([quoted(word) for word in unknown])
        report.notices.append(f"Under {title}, nothing was made of {words}. Check those rows.")


def value_or_error(field: FormField, text: str) -> Any:
    """Read a cell as a spreadsheet may have written it, giving the error if it is refused."""
    text = text.strip()
    if "#" in text and _SPREADSHEET_ERROR.fullmatch(text):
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
