"""The marks that are made at the finish line, and the changes that add and remove them.

A mark is a `Tap` (a time), a `Bib` (a number) or a `Gun` (a start). A moment is a count of
milliseconds on the race's own clock, which all desks share.
"""

from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import printable
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.timing.outcome import TimeSource

# What the operator records for a finisher whose number could not be seen.
UNKNOWN_FINISHER = "?"
# The name of the wave that everyone is in unless they are put in another.
MAIN_START = ""
# What the `desk_id` of a change begins with if a phone made it.
PHONE_DESK_PREFIX = "phone:"

_LONGEST_BIB_TEXT = 40


class Tap(NamedTuple):
    """A mark that someone, as yet unnamed, crossed the line at a moment.

    Taps sort by moment. An imported stopwatch's moments count from the race's first start.
    """

    moment: int
    id: str
    source: TimeSource


class Bib(NamedTuple):
    """A mark of what was typed or scanned for a finisher, which need not be a valid number.

    Bibs sort by `rank`. One that is inserted takes a fraction between its neighbours' ranks, so
    that no other bib has to change.
    """

    rank: int | Fraction
    id: str
    source: TimeSource
    text: str

    @property
    def number(self) -> RaceNumber | None:
        return number_in(self.text)


class Gun(NamedTuple):
    """A mark that a wave started at a moment. `wave` is the `key` of its `Start`."""

    wave: str
    moment: int


Mark = Tap | Bib | Gun


class ChangeKind(StrEnum):
    """The kinds of change that have rules of their own. Numbers and mends have no kind.

    A first start and a clear are *cut-offs*: what was recorded before one was a rehearsal.
    """

    TAP = "tap"
    FIRST_START = "first start"
    CLEAR = "clear"
    SHIFT = "shift"  # A start was moved by some seconds, and not to a time of day.
    # A person's answers to two warnings.
    ALL_TIMES_COUNT = "all times count"
    ORDER_OF_NUMBERS = "order of numbers"


class Change(NamedTuple):
    """One action at the finish line, such as a tap, a mend or a start, as marks removed and added.

    Its `id` is unique among all desks, so a change that is sent twice is stored once. `desk` names
    the computer that made it, and `words` describes it for people: no code reads them back. An undo
    or a redo has in `reverses` the id of the change that it takes back.

    `desk_id` tells apart two computers that have one name. `race_date` is the race's date, and
    `known_cut_off` the id of the latest cut-off, as that desk knew them. A change from a journal or
    a database of an older format has none of these three.

    `known_entries` counts entries from the start of the log. For a number that was added at the end
    of the list, they are those that its desk had seen. For an answer to a warning, they are those
    that it settles. No other change has it.
    """

    id: str
    moment: int
    desk: str
    words: str
    removed: tuple[Mark, ...]
    added: tuple[Mark, ...]
    reverses: str | None = None
    kind: ChangeKind | None = None
    desk_id: str | None = None
    race_date: date | None = None
    known_cut_off: str | None = None
    known_entries: int | None = None

    @property
    def marks(self) -> tuple[Mark, ...]:
        """All the marks that it removes or adds."""
        return self.removed + self.added

    @property
    def is_from_phone(self) -> bool:
        return (self.desk_id or "").startswith(PHONE_DESK_PREFIX)

    @property
    def changes_a_start(self) -> bool:
        return any(isinstance(mark, Gun) for mark in self.marks)

    @property
    def starts_set_anew(self) -> list[str]:
        """The keys of the starts that it gives a time of day, as no shift or undo does."""
        if self.kind is ChangeKind.SHIFT or self.reverses:
            return []
        return [mark.wave for mark in self.added if isinstance(mark, Gun)]

    @property
    def is_cut_off(self) -> bool:
        """Whether it ends a rehearsal, so that what was recorded before it must stay out."""
        return self.kind in (ChangeKind.FIRST_START, ChangeKind.CLEAR)

    @property
    def is_answer(self) -> bool:
        """Whether it is a person's answer to a warning about the lists."""
        return self.kind in (ChangeKind.ALL_TIMES_COUNT, ChangeKind.ORDER_OF_NUMBERS)

    def cuts_off(self, other: "Change") -> bool:
        """Whether this cut-off shows another change to be from a rehearsal."""
        if self.kind is ChangeKind.CLEAR:
            return bool(other.added) and other.moment < self.moment
        # A start may be typed in long after the gun, or ahead of it. Another wave may be earlier.
        guns = [mark.moment for mark in self.added if isinstance(mark, Gun)]
        adds_to_a_list = any(not isinstance(mark, Gun) for mark in other.added)
        return adds_to_a_list and other.moment < min([self.moment, *guns])

    def changes_lists_of(self, source: TimeSource) -> bool:
        """Whether it adds or removes any of one source's times or numbers."""
        return any(not isinstance(mark, Gun) and mark.source is source for mark in self.marks)


class Crossing(NamedTuple):
    """The moment at which a number crossed the line, found by pairing its bib with a tap.

    With no moment, it says that the number has lost the time that it had. `row` settles ties.
    """

    number: RaceNumber
    source: TimeSource
    moment: int | None
    row: int


def number_in(text: str) -> RaceNumber | None:
    """Read a race number, or return None if the text is not one."""
    try:
        return read_number(text)
    except ClubroomError:
        return None


def bib_text(typed: str) -> str:
    """Tidy what was typed or scanned: a number takes its usual form, and other text is kept."""
    text = printable(typed.strip())[:_LONGEST_BIB_TEXT]
    if not text:
        return UNKNOWN_FINISHER
    number = number_in(text)
    return str(number) if number else text
