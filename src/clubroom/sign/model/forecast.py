"""Forecasts of when messages will end, what they will cost, and when credit will run out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from clubroom.sign.model.client import Client
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import MessageSet


class Quote(NamedTuple):
    """The days on which a proposed booking or correction would be charged.

    `runs_out` is the day on which the client's credit would run out, if it will not last.
    """

    message: Message
    days: Sequence[date]
    runs_out: date | None

    @property
    def last_day(self) -> date | None:
        """The last day to be charged, or None if the shop is shut on all of the message's days."""
        return max(self.days, default=None)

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

    def __init__(self, messages: MessageSet) -> None:
        self._calendar = messages.calendar
        self._messages = messages
        self._open_days_from: dict[date, list[date]] = {}
        self._more_open_days_from: dict[date, Iterator[date]] = {}
        self._runs_out_by_client: dict[object, date | None] = {}

    def days_of(self, message: Message) -> list[date]:
        """List the days on which a message is still to be charged, if its credit lasts."""
        shown = message.shown_days
        days = set(shown)
        if not message.ending:
            planned = self._first_open_days(message.start, message.days_left)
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

    def quote(self, message: Message) -> Quote:
        """Price a message that is about to be booked or corrected (S5)."""
        runs_out = None
        if message.client:
            booked = self._messages.of_client(message.client_key)
            others = [other for other in booked if not other.is_same(message)]
            runs_out = self._runs_out_on(message.client, [*others, message])
        return Quote(message, self.days_of(message), runs_out)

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

    def _first_open_days(self, start: date, count: int) -> list[date]:
        # Most messages share their first open day, so each run of days is worked out only once.
        first = max(start, self._calendar.closed_through)
        if first not in self._open_days_from:
            self._open_days_from[first] = []
            self._more_open_days_from[first] = self._calendar.open_days(first)
        known = self._open_days_from[first]
        if len(known) < count:
            known.extend(islice(self._more_open_days_from[first], count - len(known)))
        return known[:count]
