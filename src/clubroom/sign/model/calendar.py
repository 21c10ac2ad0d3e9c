"""Which days are closed, and which the shop is shut."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import field_error

DAY = timedelta(1)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True, slots=True)
class Closing(Entity):
    """It closes every date up to its own. One on which the shop was shut charges nothing (S7)."""

    day: date
    is_shut: bool = False
    is_reversed: bool = False


@dataclass(frozen=True, slots=True)
class Holiday(Entity):
    first: date
    last: date
    name: str | None = None

    def __post_init__(self) -> None:
        if self.last < self.first:
            raise field_error("last", "The last day is before the first.", "Check both.")


@dataclass(frozen=True)
class Calendar:
    """`weekly` holds the weekdays that are always shut, from 0 for Monday."""

    latest: Closing | None = None
    weekly: frozenset[int] = frozenset()
    holidays: tuple[Holiday, ...] = ()

    @property
    def closed_through(self) -> date:
        return self.latest.day if self.latest else date.min

    def is_closed(self, day: date) -> bool:
        return day <= self.closed_through

    def is_shut(self, day: date) -> bool:
        """As planned. The shopkeeper can also mark any day shut when closing it."""
        return day.weekday() in self.weekly or any(h.first <= day <= h.last for h in self.holidays)

    def open_days(self, first: date) -> Iterator[date]:
        """Those that are neither closed nor shut, from this one on."""
        day = max(first, self.closed_through + DAY)
        while True:
            if not self.is_shut(day):
                yield day
            day += DAY


def joined(holidays: Iterable[Holiday]) -> list[Holiday]:
    """In order, with those that touch made into one."""
    spells: list[Holiday] = []
    for each in sorted(holidays, key=lambda each: each.first):
        if spells and each.first <= spells[-1].last + DAY:
            before = spells.pop()
            last = max(before.last, each.last)
            spells.append(Holiday(before.first, last, before.name or each.name))
        else:
            spells.append(each)
    return spells
