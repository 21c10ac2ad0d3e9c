"""The working out of how a file writes its sums and its times, from the file as a whole."""

import re
from collections.abc import Iterable, Sequence

from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.layout import Layout, sample_of
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.common.parsing.money import decimal_mark_in
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.forms.notation import DateOrder, Notation
from clubroom.race.model.timing.times import TimeUnit

_MINUTES_POINT_SECONDS = re.compile(r"[0-9]+[.,][0-5]?[0-9]")
_DECIMAL_TIME = re.compile(r"[0-9]+[.,][0-9]+")
# So many decimal minutes, all below .60, would come by chance in one file of 160.
_FEWEST_TIMES_THAT_TELL = 10


def notation_of(
    sheet: Sheet,
    layout: Layout,
    fields: Sequence[ImportField],
    date_order: DateOrder,
    choices: RaceImportChoices,
    report: ImportReport,
) -> Notation:
    """Settle a file's notation by what the user chose, or else by what its cells prove."""
    if choices.decimal:
        decimal_mark = "," if choices.decimal == "comma" else "."
    else:
        columns = columns_written_in("decimal", layout, fields)
        sums = {cells[column] for column in columns for _, cells in sheet.rows}
        decimal_mark = _decimal_mark_of(sums)

    time_unit = TimeUnit(choices.time_unit) if choices.time_unit else None
    if time_unit in (TimeUnit.MINUTES, TimeUnit.HOURS):
        columns = columns_written_in("time_unit", layout, fields)
        times = [cell for column in columns for cell in sample_of(sheet, column)]
        report.notices += _notes_on_decimal_times(times, time_unit)
    return Notation(date_order, time_unit, decimal_mark)


def columns_written_in(notation: str, layout: Layout, fields: Sequence[ImportField]) -> list[int]:
    """List the positions of the columns whose reading one choice settles, such as "dates"."""
    names = [field.name for field in fields if field.notation == notation]
    return [position for position, name in enumerate(layout) if name in names]


def _decimal_mark_of(sums: Iterable[str]) -> str:
    """Take the comma only if some sum proves it, and none proves the point."""
    proven_marks = set(map(decimal_mark_in, sums)) - {None}
    return "," if proven_marks == {","} else "."


def _notes_on_decimal_times(times: Sequence[str], unit: TimeUnit) -> list[str]:
    decimals = list(filter(_DECIMAL_TIME.fullmatch, times))
    if not decimals:
        return []
    notes = [f"Times such as {decimals[0]} were read as decimal {unit}, to the nearest second."]
    if len(decimals) >= _FEWEST_TIMES_THAT_TELL and all(
        map(_MINUTES_POINT_SECONDS.fullmatch, decimals)
    ):
        notes.append("None of them goes above .59, so the point may stand for a colon. Check them.")
    return notes
