"""The conventions that one file follows in writing dates, times, sums and blanks."""

from typing import NamedTuple

from clubroom.race.model.timing.times import TimeUnit

MARKS_FOR_NOTHING = ("-", "–", "—", "?", "n/a", "#n/a")


class Notation(NamedTuple):
    """How a file writes values that could be read in two ways.

    `month_first` settles 04/05/1990, `time_unit` settles 3:45, and `decimal_mark` settles 1,500.
    """

    month_first: bool = False
    time_unit: TimeUnit | None = None
    decimal_mark: str = "."


# What forms and commands use.
USUAL_NOTATION = Notation()


def stands_for_a_blank(text: str) -> bool:
    """Whether a cell holds only a mark, such as a dash, that people write in place of nothing."""
    return text.lower() in MARKS_FOR_NOTHING or text == "NULL"
