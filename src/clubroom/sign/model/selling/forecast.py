"""Forecasts of when messages will end, what they will cost, and when credit will run out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import islice
from typing import NamedTuple

from clubroom.sign.model.calendar import Calendar
from clubroom.sign.model.schedule import DAY, EVERY_DAY, WEEKDAYS, Schedule
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.message_set import MessageSet


class Rounds(NamedTuple):
    """The seconds from one showing of a message to the next, at its quietest and busiest hours."""

    shortest: int
    longest: int


class Quote(NamedTuple):
    """The days on which a proposed booking or correction would be charged.

    `runs_out` is the day on which the client's credit would run out, if it will not last.
    `shut_weekdays` are those that it asks for and can't have. It `loses_hours` if some of its
    hours are outside the opening hours, and `misses_today` if today is charged though its hours
    are over. `rounds` is for its first week.
    """

    message: Message
    days: Sequence[date]
    runs_out: date | None
    shut_weekdays: frozenset[int] = frozenset()
    loses_hours: bool = False
    misses_today: bool = False
    rounds: Rounds | None = None

    @property
    def last_day(self) -> date | None:
        """The last day to be charged, or None if the shop is shut on all of the message's days."""
        return max(self.days, default=None)

    @property
    def needs_top_up(self) -> bool:
        """Whether the client's credit would run out before the last day."""
        return bool(self.runs_out and self.last_day and self.runs_out < self.last_day)

    @property
    def total(self) -> int:
        """The cost of all the days, in units."""
        return sum(self.message.terms_on(day).cost for day in self.days)


class BookedMessage(NamedTuple):
    """A message of the current set, with the day on which it is expected to end.

    `cut_short` is the earlier day on which it will go if its client does not top up.
    """

    message: Message
    last_day: date | None
    cut_short: date | None

    @property
    def expected_end(self) -> date | None:
        return self.cut_short or self.last_day


class Forecast:
    """What will happen to the current set if every open day is closed and nobody tops up."""

    def __init__(self, messages: MessageSet, now: datetime) -> None:
        self._now = now
        self._calendar = messages.calendar
        self._messages = messages
        self._open_days_from: dict[tuple[date, Schedule], list[date]] = {}
        self._more_open_days_from: dict[tuple[date, Schedule], Iterator[date]] = {}
        self._runs_out_by_client: dict[object, date | None] = {}

    @property
    def calendar(self) -> Calendar:
        return self._calendar

    def days_of(self, message: Message) -> list[date]:
        """List the days on which a message is still to be charged, if its credit lasts."""
        shown = message.shown_days
        days = set(shown)
        if not message.ending:
            planned = self._first_open_days(message)
            unshown = (day for day in planned if day not in shown and message.is_current_on(day))
            days.update(islice(unshown, max(0, message.days_left - len(days))))
        return sorted(days)

    def last_day(self, message: Message) -> date | None:
        """Find the last day on which a message will be charged, if its credit lasts."""
        return max(self.days_of(message), default=None)

    def runs_out(self, client: Client) -> date | None:
        """Find the day on which a client's credit runs out.

        It is None if the credit pays for everything, even to its very last unit.
        """
        if client.identity not in self._runs_out_by_client:
            messages = self._messages.of_client(client.identity)
            self._runs_out_by_client[client.identity] = self._runs_out_on(client, messages)
        return self._runs_out_by_client[client.identity]

    def booked_messages(self) -> list[BookedMessage]:
        """List the current set, with when each message is expected to end."""
        return [self._booked(message) for message in self._messages.current]

    def playlists(self, days: Sequence[date]) -> dict[date, list[Message]]:
        """List, for each of these days, the messages that the board will have on it."""
        today = self._now.date()
        playlists = {day: self._messages.to_show_on(day) if day <= today else [] for day in days}
        for message in self._messages.current:
            runs_out = self.runs_out(message.client) if message.client else None
            for day in playlists.keys() & self.days_of(message):
                if today < day <= (runs_out or day):
                    playlists[day].append(message)
        return playlists

    def quote(self, message: Message) -> Quote:
        """Price a message of the set, such as one that is about to be booked or corrected (S5)."""
        days = self.days_of(message)
        schedule = message.schedule
        today = self._now.date()
        is_unshown_today = today in days and today not in message.shown_days
        has_time_today = self._calendar.has_time_left(schedule, today, self._now)
        shut_weekdays: frozenset[int] = frozenset()
        if schedule.weekdays != EVERY_DAY:
            shut_weekdays = schedule.weekdays - self._calendar.weekdays_for(schedule)
        return Quote(
            message,
            days,
            runs_out=self.runs_out(message.client) if message.client else None,
            shut_weekdays=shut_weekdays,
            loses_hours=self._loses_hours(schedule, days[: len(WEEKDAYS)]),
            misses_today=is_unshown_today and not has_time_today,
        )

    def _loses_hours(self, schedule: Schedule, days: Sequence[date]) -> bool:
        if not schedule.hours:
            return False
        spans = {day: schedule.span_on(day) for day in days}
        return any(
            span and self._calendar.spans_for(schedule, day) != [span]
            for day, span in spans.items()
        )

    def _booked(self, message: Message) -> BookedMessage:
        last_day = self.last_day(message)
        runs_out = self.runs_out(message.client) if message.client else None
        if runs_out and last_day and runs_out < last_day:
            return BookedMessage(message, last_day, cut_short=runs_out)
        return BookedMessage(message, last_day, cut_short=None)

    def _runs_out_on(self, client: Client, messages: Sequence[Message]) -> date | None:
        costs: Counter[date] = Counter()
        for message in messages:
            for day in self.days_of(message):
                costs[day] += message.terms_on(day).cost
        credit = client.credit
        days = sorted(costs)
        for day in days:
            credit -= costs[day]
            if credit < 0 or (credit == 0 and day != days[-1]):
                return day
        return None

    def _first_open_days(self, message: Message) -> list[date]:
        first = max(message.start, self._calendar.closed_through + DAY)
        if self._messages.charges_only_shown(first):  # What is past and unshown costs no day.
            first = max(first, self._calendar.next_open_day(message.schedule, self._now) or first)
        # Most messages share their first open day, so each run of days is worked out only once.
        key = (first, message.schedule)
        if key not in self._open_days_from:
            self._open_days_from[key] = []
            self._more_open_days_from[key] = self._calendar.open_days(first, message.schedule)
        known = self._open_days_from[key]
        count = message.days_left
        if len(known) < count:
            known.extend(islice(self._more_open_days_from[key], count - len(known)))
        return known[:count]
