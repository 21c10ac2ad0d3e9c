"""Weekdays and hours: when a message is shown, and when the shop is open."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import groupby
from typing import NamedTuple

DAY = timedelta(days=1)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
EVERY_DAY = frozenset(range(len(WEEKDAYS)))
MINUTES_IN_A_DAY = 24 * 60
NEXT_DAY = " next day"

_TEN_O_CLOCK = 10 * 60
_SHORTEST_RANGE_OF_DAYS = 3


class Span(NamedTuple):
    """A stretch of time, from `start` up to but not including `end`."""

    start: datetime
    end: datetime

    def includes(self, moment: datetime) -> bool:
        return self.start <= moment < self.end

    def overlap(self, other: "Span") -> "Span | None":
        """Find the time that the two have in common, if there is any."""
        start = max(self.start, other.start)
        end = min(self.end, other.end)
        return Span(start, end) if start < end else None


class Hours(NamedTuple):
    """A part of a day, in minutes since the day began.

    Hours that run past midnight belong to the day on which they start, so that a Friday night is
    one day to pay for. Their `end` is then more than a whole day's minutes.
    """

    start: int
    end: int

    def __str__(self) -> str:
        end = self.end - MINUTES_IN_A_DAY if self.passes_midnight else self.end
        text = f"{_clock_time(self.start)}-{_clock_time(end)}"
        # With no leading zero to tell, 16:00-10:00 could be taken to end at ten at night.
        return text + NEXT_DAY if self.passes_midnight and end >= _TEN_O_CLOCK else text

    @property
    def passes_midnight(self) -> bool:
        return self.end > MINUTES_IN_A_DAY


@dataclass(frozen=True, slots=True)
class Schedule:
    """Some weekdays, counting from 0 for Monday, and the hours on each. No hours means all day."""

    weekdays: frozenset[int] = EVERY_DAY
    hours: Hours | None = None

    def __str__(self) -> str:
        """Write it such as "Mon-Fri 12:00-14:00", leaving out a part that limits nothing."""
        return f"{self.weekdays_text} {self.hours or ''}".strip()

    @property
    def weekdays_text(self) -> str:
        """The weekdays, such as "Mon-Wed, Sat", or "" for every day."""
        if self.weekdays == EVERY_DAY:
            return ""
        parts = []
        for is_included, days in groupby(range(len(WEEKDAYS)), key=self.weekdays.__contains__):
            if is_included:
                names = [WEEKDAYS[day][:3] for day in days]
                is_range = len(names) >= _SHORTEST_RANGE_OF_DAYS
                parts += [f"{names[0]}-{names[-1]}"] if is_range else names
        return ", ".join(parts)

    def span_on(self, day: date) -> Span | None:
        """Find when a day's hours start and end, or return None if it is not one of the days."""
        if day.weekday() not in self.weekdays:
            return None
        start, end = self.hours or (0, MINUTES_IN_A_DAY)
        midnight = datetime.combine(day, time.min)
        return Span(midnight + timedelta(minutes=start), midnight + timedelta(minutes=end))

    def day_at(self, moment: datetime) -> date | None:
        """Find the day whose hours include a moment. After midnight it may be the day before."""
        for day in (moment.date(), moment.date() - DAY):
            span = self.span_on(day)
            if span and span.includes(moment):
                return day
        return None


@dataclass(frozen=True, slots=True)
class OpeningHours:
    """When the shop is open, which is during any of its `schedules`. With none, it always is."""

    schedules: tuple[Schedule, ...] = ()

    def __str__(self) -> str:
        return "; ".join(map(str, self.schedules))

    def includes(self, moment: datetime) -> bool:
        if not self.schedules:
            return True
        return any(schedule.day_at(moment) for schedule in self.schedules)

    def within(self, span: Span) -> list[Span]:
        """List the parts of a span in which the shop is open, in order and not touching."""
        if not self.schedules:
            return [span]
        day = span.start.date()
        openings = [
            schedule.span_on(near_day)
            for schedule in self.schedules
            for near_day in (day - DAY, day, day + DAY)  # Either may run past midnight.
        ]
        overlaps = [span.overlap(opening) for opening in openings if opening]
        parts: list[Span] = []
        for part in sorted(filter(None, overlaps)):
            if parts and part.start <= parts[-1].end:
                parts[-1] = Span(parts[-1].start, max(parts[-1].end, part.end))
            else:
                parts.append(part)
        return parts


def _clock_time(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
