"""The shop's calendar: which days are closed in the books, and on which the shop is shut.

A day is *closed* once it has been settled in the books. It is *shut* if the shop did not trade.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError, field_error

DAY = timedelta(days=1)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True, slots=True)
class Closing(Entity):
    """The record that a day has been settled in the books, and so has every date before it.

    One for a day on which the shop was shut charges nothing (S7).
    """

    day: date
    is_shut: bool = False
    is_reversed: bool = False


@dataclass(frozen=True, slots=True)
class Holiday(Entity):
    """A run of days on which the shop is shut, from `first` to `last` inclusive."""

    first: date
    last: date
    name: str | None = None

    def __post_init__(self) -> None:
        if self.last < self.first:
            raise field_error("last", "The last day is before the first.", "Check both.")

    def includes(self, day: date) -> bool:
        return self.first <= day <= self.last


@dataclass(frozen=True)
class Calendar:
    """How far the books are closed, and on which days the shop plans to be shut.

    `shut_weekdays` counts from 0 for Monday. `holidays` has those that are not closed yet.
    """

    latest_closing: Closing | None = None
    shut_weekdays: frozenset[int] = frozenset()
    holidays: tuple[Holiday, ...] = ()

    @property
    def closed_through(self) -> date:
        """The last closed date, or `date.min` if no day has been closed."""
        return self.latest_closing.day if self.latest_closing else date.min

    def is_closed(self, day: date) -> bool:
        return day <= self.closed_through

    def is_shut(self, day: date) -> bool:
        """Whether the shop plans to be shut. Any other day can be marked shut when it is closed."""
        if day.weekday() in self.shut_weekdays:
            return True
        return any(holiday.includes(day) for holiday in self.holidays)

    def open_days(self, first: date) -> Iterator[date]:
        """Yield the days that are neither closed nor shut, from `first` on, without end."""
        day = max(first, self.closed_through + DAY)
        while True:
            if not self.is_shut(day):
                yield day
            day += DAY


def require_a_trading_day(shut_weekdays: frozenset[int]) -> None:
    """Refuse weekly shut days that fill the week."""
    if len(shut_weekdays) == len(WEEKDAYS):
        raise ClubroomError("The shop would never be open.", "Leave at least one day.")


def merge_holidays(holidays: Iterable[Holiday]) -> list[Holiday]:
    """Put holidays in order, making one of any that touch or overlap."""
    merged: list[Holiday] = []
    for holiday in sorted(holidays, key=lambda holiday: holiday.first):
        if merged and holiday.first <= merged[-1].last + DAY:
            earlier = merged.pop()
            last = max(earlier.last, holiday.last)
            merged.append(Holiday(earlier.first, last, earlier.name or holiday.name))
        else:
            merged.append(holiday)
    return merged
