"""The conventions that one file follows in writing dates, times, sums and blanks."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.parsing.dates import read_date
from clubroom.race.model.timing.times import TimeUnit

MARKS_FOR_NOTHING = ("-", "–", "—", "?", "n/a", "#n/a")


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


# What forms and commands use.
USUAL_NOTATION = Notation()


def stands_for_a_blank(text: str) -> bool:
    """Whether a cell holds only a mark, such as a dash, that people write in place of nothing."""
    return text.lower() in MARKS_FOR_NOTHING or text == "NULL"
