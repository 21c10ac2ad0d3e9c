"""The working out of how a file writes its dates and its sums, from the file as a whole."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.dates import proves_month_first
from clubroom.common.parsing.money import decimal_mark_in
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.layout import Layout
from clubroom.race.controller.imports.ports import Sheet
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.forms.notation import Notation
from clubroom.race.model.timing.times import TimeUnit


class _DateCell(NamedTuple):
    """A date as the file writes it, with the first line on which it stands."""

    line: int
    text: str


def notation_of(
    sheet: Sheet, layout: Layout, kind: ImportType, choices: ImportChoices, report: ImportReport
) -> Notation:
    """Settle a file's notation by what the user chose, or else by what its cells prove."""
    if choices.dates:
        month_first = choices.dates == "month-first"
    else:
        month_first = _is_month_first(_distinct_texts(sheet, layout, [kind.date_field]), report)

    if choices.decimal:
        decimal_mark = "," if choices.decimal == "comma" else "."
    else:
        decimal_mark = _decimal_mark_of(_distinct_texts(sheet, layout, kind.money_fields))

    time_unit = TimeUnit(choices.time_unit) if choices.time_unit else None
    return Notation(month_first, time_unit, decimal_mark)


def _distinct_texts(sheet: Sheet, layout: Layout, fields: Collection[str | None]) -> dict[str, int]:
    """Map each text in these fields' columns to the first line that has it."""
    columns = [column for column, field in enumerate(layout) if field in fields]
    # From the bottom up, so that an earlier line replaces a later one.
    return {cells[column]: line for column in columns for line, cells in reversed(sheet.rows)}


def _decimal_mark_of(sums: Iterable[str]) -> str:
    """Take the comma only if some sum proves it, and none proves the point."""
    proven_marks = set(map(decimal_mark_in, sums)) - {None}
    return "," if proven_marks == {","} else "."


def _is_month_first(first_line_of_date: Mapping[str, int], report: ImportReport) -> bool:
    """Whether some date, such as 4/25/1986, proves that the month comes first.

    The user is told which date proved it. If another proves the opposite, the file is refused.
    """
    month_first_dates = []
    day_first_dates = []
    for text, line in first_line_of_date.items():
        verdict = proves_month_first(text)
        if verdict is True:
            month_first_dates.append(_DateCell(line, text))
        elif verdict is False:
            day_first_dates.append(_DateCell(line, text))
    if not month_first_dates:
        return False

    proof = min(month_first_dates)
    if day_first_dates:
        disproof = min(day_first_dates)
        cause = (
            f"{quoted(proof.text)} is month first, "
            f"but {quoted(disproof.text)} on line {disproof.line} is day first."
        )
        error = AmbiguousInputError(cause, "Write all the dates in one way.", "dates")
        report.refuse(proof.line, error)
        return False
    report.notices.append(
        f"Dates were read month first, as {quoted(proof.text)} on line {proof.line} proves."
    )
    return True
