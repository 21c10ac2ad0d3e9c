"""The shop's calendar: which days are closed in the books, and on which the shop is shut.

A day is *closed* once it has been settled in the books. It is *shut* if the shop did not trade.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.sign.model.schedule import DAY, OpeningHours, Schedule, Span

_ANY_MONDAY = date(2024, 1, 1)


class DayKind(StrEnum):
    """What a closed day was. Only a day of trade is charged for."""

    TRADED = "traded"
    SHUT = "shop was shut"
    BOARD_OFF = "board did not run"


@dataclass(frozen=True, slots=True)
class Closing(Entity):
    """The record that a day has been settled in the books, and so has every date before it.

    One for a day on which the shop was shut, or the board did not run, charges nothing (S7).
    """

    day: date
    kind: DayKind = DayKind.TRADED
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


class UnchargedDays(NamedTuple):
    """A run of closed days on which nothing was charged, with why, and any holiday's name."""

    first: date
    last: date
    kind: DayKind
    name: str | None = None


@dataclass(frozen=True)
class Calendar:
    """How far the books are closed, on which days the shop plans to be shut, and its hours.

    `shut_weekdays` counts from 0 for Monday. `holidays` has those that are not closed yet.
    """

    latest_closing: Closing | None = None
    shut_weekdays: frozenset[int] = frozenset()
    holidays: tuple[Holiday, ...] = ()
    opening_hours: OpeningHours = OpeningHours()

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

    def is_trading_at(self, moment: datetime) -> bool:
        """Whether a moment is within the opening hours of a day that is not shut."""
        return self.opening_hours.includes(moment) and not self.is_shut(moment.date())

    def spans_for(self, schedule: Schedule, day: date) -> list[Span]:
        """List the parts of a schedule's hours on a day that are within the opening hours."""
        span = schedule.span_on(day)
        return self.opening_hours.within(span) if span else []

    def has_time_left(self, schedule: Schedule, day: date, now: datetime) -> bool:
        """Whether any of a schedule's hours on a day are still to come, with the shop open."""
        return any(now < span.end for span in self.spans_for(schedule, day))

    def weekdays_for(self, schedule: Schedule) -> frozenset[int]:
        """Find those of a schedule's weekdays on which the shop is open in any of its hours."""
        return frozenset(
            weekday
            for weekday in schedule.weekdays - self.shut_weekdays
            if self.spans_for(schedule, _ANY_MONDAY + weekday * DAY)
        )

    def open_days(self, first: date, schedule: Schedule) -> Iterator[date]:
        """Yield the days, from `first` on, that are not closed and can show a schedule's hours.

        They have no end, unless there are none at all.
        """
        weekdays = self.weekdays_for(schedule)
        day = max(first, self.closed_through + DAY)
        while weekdays:
            if day.weekday() in weekdays and not self.is_shut(day):
                yield day
            day += DAY

    def next_open_day(self, schedule: Schedule, now: datetime) -> date | None:
        """Find the first open day that still has time for a schedule, if there will be one."""
        today = now.date()
        first = today if self.has_time_left(schedule, today, now) else today + DAY
        return next(self.open_days(first, schedule), None)


def require_a_trading_day(
    shut_weekdays: frozenset[int], opening_hours: OpeningHours = OpeningHours()
) -> None:
    """Refuse weekly shut days that fill the week, or all of it that has opening hours."""
    calendar = Calendar(shut_weekdays=shut_weekdays, opening_hours=opening_hours)
    if not calendar.weekdays_for(Schedule()):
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
