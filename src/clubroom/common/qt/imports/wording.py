"""The import dialog's captions, its cells, and its account of what is wrong with a file."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from clubroom.common.domain.columns import display_text
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted, listed, some_of
from clubroom.common.imports.preview import ImportTrial
from clubroom.common.imports.report import FaultyLine
from clubroom.common.imports.subject import ImportSubject
from clubroom.common.imports.trial_rows import RowFate, ShownAsRead, TrialCell, TrialRow

_MOST_IGNORED_COLUMNS_NAMED = 10
_FATES = {RowFate.IMPORTED: "", RowFate.FAULTY: ": faulty", RowFate.LEFT_OUT: ": left out"}
# The choices that every import has.
_GENERAL_CAPTIONS = {
    "sheet": "Sheet",
    "encoding": "Encoding",
    "columns": "Read as",
}


def with_where_to_settle(message: str, choices: Sequence[str], subject: ImportSubject) -> str:
    """Follow a message with the captions of any choices that would settle the matter."""
    known = (_caption_of(each, subject) for each in dict.fromkeys(choices))
    captions = [f"“{caption}”" for caption in known if caption]
    if captions:
        message += f" Or settle it under {listed(captions)}."
    if "meanings" in choices:
        message += " Or say above its column what it means."
    return message


def row_title(row: TrialRow) -> str:
    """Name a row of the preview, and say in words if it will not be imported."""
    return f"Line {row.line}{_FATES[row.fate]}"


def text_as_read(cell: TrialCell) -> str:
    """Write what a cell will be read as. One that can't be read stays as the file has it."""
    reading = cell.reading
    if isinstance(reading, list):
        return "; ".join(reading)
    if isinstance(reading, ShownAsRead):
        return reading.as_read
    if reading is False:
        return "No"
    if reading is None or isinstance(reading, str | int | date | Decimal | Money):
        return display_text(reading)
    return cell.text


def advice_on(trial: ImportTrial) -> str:
    """Count a file's rows, and name its ignored columns, which may be far to the right."""
    sheet, report = trial.preview.sheet, trial.report
    counts = [counted(len(sheet.rows) + len(sheet.damaged_lines), "row")]
    if report.faults:
        counts.append(f"{len(report.faults):,} faulty")
    if report.left_out:
        counts.append(f"{len(report.left_out):,} left out")
    advice = f"{', '.join(counts)}. Check what each column is read as."
    ignored = [sheet.title_of(n) for n, field in enumerate(trial.preview.layout) if not field]
    if ignored:
        advice += f" Ignored: {some_of(ignored, _MOST_IGNORED_COLUMNS_NAMED)}."
    return advice


def describe_faults(faults: Sequence[FaultyLine], subject: ImportSubject) -> list[str]:
    """Describe each distinct fault once, with all the lines that have it, and the rarest first.

    So one fault on three hundred lines does not bury the others.
    """
    lines_by_message: dict[str, list[int]] = defaultdict(list)
    for fault in faults:
        message = with_where_to_settle(fault.message, fault.choices, subject)
        lines_by_message[message].append(fault.line)

    descriptions = []
    for message in sorted(lines_by_message, key=lambda text: len(lines_by_message[text])):
        lines = lines_by_message[message]
        noun = "Lines" if len(lines) > 1 else "Line"
        descriptions.append(f"{noun} {listed(lines)}: {message}")
    return descriptions


def _caption_of(choice: str, subject: ImportSubject) -> str | None:
    prompt = subject.prompt_for(choice)
    return prompt.question if prompt else _GENERAL_CAPTIONS.get(choice)
