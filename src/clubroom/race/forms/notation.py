"""How a file writes what could be read in two ways."""

from typing import NamedTuple

from clubroom.race.model.timing.times import TimeUnit

MARKS_FOR_NOTHING = ("-", "–", "—", "?", "n/a", "#n/a")


class Notation(NamedTuple):
    """How to read what could be read in two ways."""

    month_first: bool = False
    time_unit: TimeUnit | None = None
    decimal_mark: str = "."


USUAL_NOTATION = Notation()


def stands_for_a_blank(text: str) -> bool:
    """Whether a cell holds only a mark that stands for a blank."""
    return text.lower() in MARKS_FOR_NOTHING or text == "NULL"
