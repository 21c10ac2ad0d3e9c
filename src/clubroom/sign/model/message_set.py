"""The current set of messages: what may join it, what is shown, and what closing a day does."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import field_error
from clubroom.common.domain.text import counted
from clubroom.sign.model.calendar import DAY, Calendar, Closing
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import LedgerEntry
from clubroom.sign.model.message import Message, RemovalCause


class Settlement(NamedTuple):
    """All that closing one day does: its charges, and the messages as it leaves them."""

    closing: Closing
    charges: Sequence[LedgerEntry] = ()
    changed: Sequence[Message] = ()

    @property
    def units(self) -> int:
        """The units that the closing takes from all the clients together."""
        return -sum(charge.units for charge in self.charges)

    @property
    def unshown(self) -> list[LedgerEntry]:
        """The charges for messages that no real board showed on the day."""
        return [
            charge
            for charge in self.charges
            if charge.units and charge.message and charge.day not in charge.message.shown_days
        ]

    @property
    def ended(self) -> list[Message]:
        """The messages that the closing removes from the set."""
        return [
            message for message in self.changed if message.was_removed_by_closing(self.closing.day)
        ]


class MessageSet:
    """The messages that are booked at present, with the calendar that they run by (S5).

    It also holds those that have left the set with a shown day still to pay for.
    """

    def __init__(self, messages: Sequence[Message], calendar: Calendar) -> None:
        self._messages = messages
        self._calendar = calendar
        self._by_client: dict[object, list[Message]] = defaultdict(list)
        for message in messages:
            self._by_client[message.client_key].append(message)
        self._shown_days = {day for message in messages for day in message.shown_days}

    @property
    def calendar(self) -> Calendar:
        return self._calendar

    @property
    def current(self) -> list[Message]:
        """The messages that have not left the set, including those that have not started."""
        return [message for message in self._messages if not message.ending]

    @property
    def shown_days(self) -> list[date]:
        """The days, not yet closed, on which a real board showed any message."""
        return sorted(self._shown_days)

    @property
    def first_known_day(self) -> date | None:
        """Where the open days begin: the latest closing, or else the first start or showing."""
        if self._calendar.latest_closing:
            return self._calendar.closed_through
        starts = [message.start for message in self.current]
        return min(starts + self.shown_days, default=None)

    def of_client(self, client_key: object) -> Sequence[Message]:
        """Return the messages of the client with this identity, or for None the shop's own."""
        return self._by_client.get(client_key, ())

    def has_repeat_of(self, message: Message) -> bool:
        """Whether another message in the set has the same client and text (S4)."""
        return any(
            message.repeats(other)
            for other in self.of_client(message.client_key)
            if not other.ending and not other.is_same(message)
        )

    def check_admissible(self, message: Message, before: Message | None = None) -> None:
        """Refuse a new message, or the correction of `before`, if it breaks a rule (S4, S5)."""
        client = message.client
        days_before = before.days_left if before else 0
        if client and not client.has_credit and message.days_left > days_before:
            raise field_error("client", f"{client} has no credit.", "Top it up first.")
        if self.has_repeat_of(message):
            raise field_error(
                "text",
                f"{client or 'The shop'} has that text already.",
                "Extend that message instead.",
            )
        if message.days_left < len(message.shown_days):
            owed = counted(len(message.shown_days), "open day")
            raise field_error(
                "days", f"It has been shown on {owed}.", "Leave it at least that many."
            )
        self._check_dates(message, before)

    def playlist(self, today: date) -> list[Message]:
        """List what the board shows (S6). Days shown but not closed count as if they had been."""
        if self._calendar.is_closed(today):
            return self._playlist_after_closing(today)
        if self._calendar.is_shut(today):
            return []
        owed_by_client: Counter[object] = Counter()
        for message in self._messages:
            owed_by_client[message.client_key] += sum(message.costs_owed_besides(today))
        return [
            message
            for message in self._messages
            if message.is_current_on(today)
            and message.days_left > len(message.costs_owed_besides(today))
            and not _is_out_of_credit(message.client, owed_by_client[message.client_key])
        ]

    def is_shut(self, day: date) -> bool:
        """Whether the shop was shut as planned.

        A planned shut day on which the board ran all the same is left to the shopkeeper.
        """
        return self._calendar.is_shut(day) and day not in self._shown_days

    def chargeable(self, day: date) -> list[Message]:
        """List the messages that closing a day would charge for."""
        if self.is_shut(day):
            return []
        return [message for message in self._messages if message.is_due_on(day)]

    def unsettled_days(self, before: date) -> Iterator[date]:
        """Yield the open days that have something to charge, oldest first."""
        starts = [message.start for message in self.current] + list(self._shown_days)
        day = max(min(starts, default=before), self._calendar.closed_through + DAY)
        while day < before:
            if not self.is_shut(day) and any(message.is_due_on(day) for message in self._messages):
                yield day
            day += DAY

    def settle(self, day: date, is_shut: bool = False) -> Settlement:
        """Work out what closing a day does, without doing it (S7).

        Every message is charged before any is removed, so their order can't matter.
        """
        is_shut = is_shut or self.is_shut(day)
        due = [] if is_shut else self.chargeable(day)
        spent_by_client: Counter[object] = Counter()
        for message in due:
            spent_by_client[message.client_key] += message.terms_on(day).cost

        due_ids = {id(message) for message in due}  # Hashing whole messages would be slow.
        changed = []
        for before in self._messages:
            message = before.with_a_day_used() if id(before) in due_ids else before
            if not message.ending:
                spent = spent_by_client[message.client_key]
                cause = _removal_cause(message, day, is_shut, spent)
                if cause:
                    message = message.ended(cause, day)
            if message is not before:
                changed.append(message)
        charges = [LedgerEntry.charge_for(message, day) for message in due]
        return Settlement(Closing(day, is_shut), charges, changed)

    def _playlist_after_closing(self, today: date) -> list[Message]:
        """List what is shown on a closed date: the rest of a day that was charged is paid for."""
        closing = self._calendar.latest_closing
        if closing and closing.day == today and not closing.is_shut:
            return [message for message in self._messages if message.is_current_on(today)]
        return []

    def _check_dates(self, message: Message, before: Message | None) -> None:
        if before is None or message.start != before.start:
            if before and before.has_begun:
                raise field_error("start", "It has begun already.", "Leave its start as it is.")
            self._check_not_closed("start", message.start)
        if message.last_date:
            if before is None or message.last_date != before.last_date:
                self._check_not_closed("last_date", message.last_date)
            if message.last_date < message.start:
                raise field_error("last_date", "The last date is before the start.", "Check both.")

    def _check_not_closed(self, field: str, day: date) -> None:
        if self._calendar.is_closed(day):
            closed = date_in_words(self._calendar.closed_through)
            raise field_error(field, f"The books are closed up to {closed}.", "Give a later date.")


def _is_out_of_credit(client: Client | None, spent: int) -> bool:
    """Whether spending that much leaves a client with nothing. The shop never runs out (S9)."""
    return client is not None and client.credit <= spent


def _removal_cause(message: Message, day: date, is_shut: bool, spent: int) -> RemovalCause | None:
    """Decide why a closing removes a message, if it does. `spent` is what its client is charged."""
    if message.days_left <= 0:
        return RemovalCause.NO_DAYS
    if message.last_date and message.last_date <= day:
        return RemovalCause.LAST_DATE
    if not is_shut and _is_out_of_credit(message.client, spent):
        return RemovalCause.NO_CREDIT
    return None
