"""The conventions that one file follows in writing dates, times and sums."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.dates import MONTH_NAMES
from clubroom.common.parsing.dates import read_date
from clubroom.race.model.timing.times import TimeUnit


class DateOrder(StrEnum):
    """Which part of a date in figures comes first."""

    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    YEAR_FIRST = "year-first"


class Notation(NamedTuple):
    """How a file writes values that could be read in two ways.

    `date_order` settles 04/05/1990, `time_unit` settles 3:45, and `decimal_mark` settles 1,500.
    """

    date_order: DateOrder = DateOrder.DAY_FIRST
    time_unit: TimeUnit | None = None
    decimal_mark: str = "."

    def read_date(self, text: str, before: date = date(2100, 1, 1)) -> date:
        """Read a date in this order. A two-digit year is the latest that is `before` a day."""
        month_first = self.date_order is DateOrder.MONTH_FIRST
        year_first = self.date_order is DateOrder.YEAR_FIRST
        return read_date(text, month_first, before, year_first=year_first)

    def spell_out_date(self, text: str) -> str:
        """Rewrite a date with its month's name, so that it means the same in any order."""
        day = self.read_date(text.strip())
        # A short year stays short, since only its field knows the century.
        year = f"{day:%Y}" if f"{day:%Y}" in text else f"{day:%y}"
        return f"{day.day} {MONTH_NAMES[day.month - 1][:3].title()} {year}"


# What forms and commands use.
USUAL_NOTATION = Notation()
