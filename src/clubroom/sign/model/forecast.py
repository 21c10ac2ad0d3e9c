"""What will happen if every open day is closed and nobody tops up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from clubroom.sign.model.client import Client
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import MessageSet


class Quote(NamedTuple):
    """`runs_out` is the day on which the client's credit does, if it will not last."""

    message: Message
    days: Sequence[date]
    runs_out: date | None

    @property
    def last_day(self) -> date | None:
        return max(self.days, default=None)

    @property
    def total(self) -> int:
        return sum(self.message.terms_on(day).cost for day in self.days)


class Forecast:
    def __init__(self, messages: MessageSet) -> None:
        self._calendar = messages.calendar
        self._messages = messages
        self._open_days: dict[date, tuple[list[date], Iterator[date]]] = {}
        self._runs_out: dict[object, date | None] = {}

    def days_of(self, message: Message) -> list[date]:
        """Those on which it is still to be charged, credit aside."""
        shown = message.shown_days
        days = set(shown)
        if not message.ending:
            planned = self._first_open_days(message.start, message.days_left)
            unshown = (d for d in planned if d not in shown and message.is_current_on(d))
            days.update(islice(unshown, max(0, message.days_left - len(days))))
        return sorted(days)

    def last_day(self, message: Message) -> date | None:
        return max(self.days_of(message), default=None)

    def runs_out(self, client: Client) -> date | None:
        """None if it pays for everything, even to its very last unit."""
        if client.identity not in self._runs_out:
            self._runs_out[client.identity] = self._runs_out_with(client, None)
        return self._runs_out[client.identity]

    def _runs_out_with(self, client: Client, changed: Message | None) -> date | None:
        messages = [
            each for each in self._messages.of(client.identity) if not each.is_same(changed)
        ]
        costs: Counter[date] = Counter()
        for message in [*messages, *filter(None, [changed])]:
            for day in self.days_of(message):
                costs[day] += message.terms_on(day).cost
        credit, days = client.credit, sorted(costs)
        for day in days:
            credit -= costs[day]
            if credit < 0 or (credit == 0 and day != days[-1]):
                return day
        return None

    def quote(self, message: Message) -> Quote:
        """For a message that is about to be booked or corrected (S5)."""
        days = self.days_of(message)
        runs_out = self._runs_out_with(message.client, message) if message.client else None
        return Quote(message, days, runs_out)

    def _first_open_days(self, start: date, count: int) -> list[date]:
        """Most messages share their first open day, so each run of days is worked out once."""
        first = max(start, self._calendar.closed_through)
        if first not in self._open_days:
            self._open_days[first] = [], self._calendar.open_days(first)
        known, more = self._open_days[first]
        known += islice(more, max(0, count - len(known)))
        return known[:count]
