"""The current set of messages, and what a day does to it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import field_error
from clubroom.common.domain.text import counted
from clubroom.sign.model.calendar import DAY, Calendar, Closing
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry, charge_for
from clubroom.sign.model.message import Cause, Message


class Settlement(NamedTuple):
    """All that closing one day does. `changed` has the messages as it leaves them."""

    closing: Closing
    charges: Sequence[Entry] = ()
    changed: Sequence[Message] = ()

    @property
    def units(self) -> int:
        return -sum(each.units for each in self.charges)

    @property
    def unshown(self) -> list[Entry]:
        """The charges for messages that no real board showed on the day."""
        return [
            each
            for each in self.charges
            if each.units and each.message and each.day not in each.message.shown_days
        ]

    @property
    def ended(self) -> list[Message]:
        return [each for each in self.changed if each.was_removed_by_closing(self.closing.day)]


class MessageSet:
    """The current set (S5). It also knows those that have left it with a shown day still to pay."""

    def __init__(self, messages: Sequence[Message], calendar: Calendar) -> None:
        self._messages = messages
        self._calendar = calendar
        self._by_owner: dict[object, list[Message]] = defaultdict(list)
        for message in messages:
            self._by_owner[message.owner].append(message)
        self._shown_days = {day for each in messages for day in each.shown_days}

    @property
    def calendar(self) -> Calendar:
        return self._calendar

    @property
    def current(self) -> list[Message]:
        """Those that have not started are among them."""
        return [each for each in self._messages if not each.ending]

    @property
    def shown_days(self) -> list[date]:
        return sorted(self._shown_days)

    def of(self, owner: object) -> Sequence[Message]:
        return self._by_owner.get(owner, ())

    def repeat_of(self, message: Message) -> Message | None:
        """Another in the set with the same client and text (S4)."""
        others = (e for e in self.of(message.owner) if not (e.ending or e.is_same(message)))
        return next(filter(message.repeats, others), None)

    def admit(self, message: Message, before: Message | None = None) -> Message:
        """Refuse a new or corrected message that breaks a rule (S4, S5)."""
        client = message.client
        if (
            client
            and not client.has_credit
            and message.days_left > (before.days_left if before else 0)
        ):
            raise field_error("client", f"{client} has no credit.", "Top it up first.")
        if self.repeat_of(message):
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
        return message

    def playlist(self, today: date) -> list[Message]:
        """What the board shows (S6). Days shown but not closed count as if they had been."""
        if self._calendar.is_closed(today):  # The rest of a day that was charged is paid for.
            latest = self._calendar.latest
            is_paid = latest and latest.day == today and not latest.is_shut
            return [each for each in self._messages if is_paid and each.is_current_on(today)]
        if self._calendar.is_shut(today):
            return []
        owed: Counter[object] = Counter()
        for each in self._messages:
            owed[each.owner] += sum(each.owed_besides(today))
        return [
            each
            for each in self._messages
            if each.is_current_on(today)
            and each.days_left > len(each.owed_besides(today))
            and (not each.client or each.client.credit > owed[each.owner])
        ]

    def is_shut(self, day: date) -> bool:
        """A planned shut day on which the board ran all the same is left to the shopkeeper."""
        return self._calendar.is_shut(day) and day not in self._shown_days

    def chargeable(self, day: date) -> list[Message]:
        return [] if self.is_shut(day) else [each for each in self._messages if each.is_due_on(day)]

    def unsettled_days(self, before: date) -> Iterator[date]:
        """The open days that have something to charge, oldest first."""
        starts = [each.start for each in self.current] + list(self._shown_days)
        day = max(min(starts, default=before), self._calendar.closed_through + DAY)
        while day < before:
            if not self.is_shut(day) and any(each.is_due_on(day) for each in self._messages):
                yield day
            day += DAY

    def settle(self, day: date, is_shut: bool = False) -> Settlement:
        """Every message is charged before any is removed, so their order can't matter (S7)."""
        is_shut = is_shut or self.is_shut(day)
        due = [] if is_shut else self.chargeable(day)
        spent: Counter[object] = Counter()
        for message in due:
            spent[message.owner] += message.terms_on(day).cost
        charged = {id(each): each.charged() for each in due}
        changed = []
        for before in self._messages:
            message = charged.get(id(before), before)
            is_broke = not is_shut and _is_out_of_credit(message.client, spent[message.owner])
            if not message.ending and (cause := _cause_of_removal(message, day, is_broke)):
                message = message.ended(cause, day)
            if message is not before:
                changed.append(message)
        return Settlement(Closing(day, is_shut), [charge_for(each, day) for each in due], changed)

    def _check_dates(self, message: Message, before: Message | None) -> None:
        if before and message.start != before.start and before.has_begun:
            raise field_error("start", "It has begun already.", "Leave its start as it is.")
        for field in ("start", "last_date"):
            day = getattr(message, field)
            if day and day != (before and getattr(before, field)) and self._calendar.is_closed(day):
                closed = date_in_words(self._calendar.closed_through)
                raise field_error(
                    field, f"The books are closed up to {closed}.", "Give a later date."
                )
        if message.last_date and message.last_date < message.start:
            raise field_error("last_date", "The last date is before the start.", "Check both.")


def _is_out_of_credit(client: Client | None, spent: int) -> bool:
    """The shop never is (S9)."""
    return client is not None and client.credit - spent <= 0


def _cause_of_removal(message: Message, day: date, is_broke: bool) -> Cause | None:
    if message.days_left <= 0:
        return Cause.NO_DAYS
    if message.last_date and message.last_date <= day:
        return Cause.LAST_DATE
    return Cause.NO_CREDIT if is_broke else None
