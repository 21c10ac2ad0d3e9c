"""What is noted down on race day. A moment is in milliseconds, by the race's own clock."""

from fractions import Fraction
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import printable
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.timing.outcome import TimeSource

UNKNOWN_FINISHER = "?"
MAIN_START = ""


class Tap(NamedTuple):
    """Someone crossed the line. A stopwatch's moments count from the first start."""

    moment: int
    id: str
    source: TimeSource


class Bib(NamedTuple):
    """What was read in the funnel, be it a number or not. `rank` keeps it in its place."""

    rank: int | Fraction
    id: str
    source: TimeSource
    text: str

    @property
    def number(self) -> RaceNumber | None:
        return number_in(self.text)


class Gun(NamedTuple):
    wave: str
    moment: int


Mark = Tap | Bib | Gun


class Change(NamedTuple):
    """One entry in the log: a tap, a number, a mend, a start, or the undoing of any of them."""

    id: str
    moment: int
    desk: str
    words: str
    removed: tuple[Mark, ...]
    added: tuple[Mark, ...]
    reverses: str | None = None


class Crossing(NamedTuple):
    """When a number crossed the line. With no moment, it has lost the time that it had."""

    number: RaceNumber
    source: TimeSource
    moment: int | None
    row: int


def number_in(text: str) -> RaceNumber | None:
    try:
        return read_number(text)
    except ClubroomError:
        return None


def bib_text(typed: str) -> str:
    """A number in its usual form. Anything else is kept as it came."""
    text = printable(typed.strip())[:40]
    return str(number_in(text) or text or UNKNOWN_FINISHER)
