"""The saving of the spreadsheet that Power of 10 asks for."""

from pathlib import Path

from clubroom.common.domain.columns import Column, text_column
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.exports import (
    SPREADSHEETS,
    Worksheet,
    export_list,
    export_workbook,
    require_suffix,
)
from clubroom.race.model.results.power_of_10 import PowerOf10Return, PowerOf10Row

# Each column's heading, and where in a row its value is.
_PATHS_BY_HEADING = {
    "Position": "position",
    "Number": "runner.number",
    "First name": "name.first_name",
    "Surname": "name.surname",
    "Sex": "runner.details.sex",
    "Category": "category",
    "Age": "placing.age",
    "Club": "runner.details.club",
    "Gun time": "runner.outcome.time",
    "Chip time": "runner.outcome.chip_time",
    "URN": "urn",
    "Class": "runner.details.race_class",
    "Distance": "runner.event.distance",
}
_WIDE_HEADINGS = ("First name", "Surname", "Club", "Distance")


def save_power_of_10(race_return: PowerOf10Return, path: Path) -> None:
    """Save the return as a workbook with a sheet for each event, or one event's as CSV (R2)."""
    columns = _columns(race_return)
    if require_suffix(path, SPREADSHEETS) == ".xlsx":
        sheets = [Worksheet(event, columns, rows) for event, rows in race_return.sheets.items()]
        export_workbook(path, sheets)
    elif len(race_return.sheets) == 1:
        (rows,) = race_return.sheets.values()
        export_list(path, columns, rows)
    else:
        raise ClubroomError(
            "Each event needs a sheet of its own, and a CSV file has only one.",
            "End the name with .xlsx, or choose one event.",
        )


def _columns(race_return: PowerOf10Return) -> list[Column[PowerOf10Row]]:
    """Make the columns. The race's own details are on every row, so that any row stands alone."""
    race = race_return.race
    about_the_runner = [
        text_column(heading, heading, path, share=1 if heading in _WIDE_HEADINGS else 0)
        for heading, path in _PATHS_BY_HEADING.items()
    ]
    return [
        *about_the_runner,
        Column("Race", "Race", lambda _: race.name, share=2),
        Column("Date", "Date", lambda _: race.date),
        Column("Licence number", "Licence number", lambda _: race_return.licence),
    ]
