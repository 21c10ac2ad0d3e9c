"""The current set of messages: what is shown, and what closing a day does."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.model.books.ledger import LedgerEntry
from clubroom.sign.model.calendar import Calendar, Closing, DayKind
from clubroom.sign.model.schedule import DAY
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.message import Message, RemovalCause
from clubroom.sign.model.selling.settlement import Settlement
from clubroom.sign.model.settings import ChargeFor


class MessageSet:
    """The messages that are booked at present, with the calendar that they run by (S5).

    It also holds those that have left the set with a shown day still to pay for, or with
    hours that the latest closing charged for. `restored_on` is the day of the latest restore.
    """

    def __init__(
        self,
        messages: Sequence[Message],
        calendar: Calendar,
        charge_for: ChargeFor = ChargeFor.BOOKED,
        restored_on: date | None = None,
    ) -> None:
        self._restored_on = restored_on
        self._charge_for = charge_for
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

    def including(self, message: Message) -> "MessageSet":
        """Return the set as it would be with a new message, or with one corrected."""
        others = [other for other in self._messages if not other.is_same(message)]
        return MessageSet([*others, message], self._calendar, self._charge_for, self._restored_on)

    def has_repeat_of(self, message: Message) -> bool:
        """Whether another message in the set has the same client and text (S4)."""
        return any(
            message.repeats(other)
            for other in self.of_client(message.client_key)
            if not other.ending and not other.is_same(message)
        )

    def to_show_on(self, today: date) -> list[Message]:
        """List what the board shows on a day, each in its own hours (S6).

        Days that were shown but are not closed count as if they had been.
        """
        if self._calendar.is_closed(today):
            return self._to_show_after_closing(today)
        if self._calendar.is_shut(today):
            return []
        owed_by_client: Counter[object] = Counter()
        for message in self._messages:
            owed_by_client[message.client_key] += sum(message.costs_owed_besides(today))
        return [
            message
            for message in self._messages
            if message.is_current_on(today)
            and self._has_time_on(today, message)
            and message.days_left > len(message.costs_owed_besides(today))
            and not _is_out_of_credit(message.client, owed_by_client[message.client_key])
        ]

    def to_show_at(self, now: datetime) -> list[Message]:
        """List the messages that take turns at a moment, in the order of their booking (S6)."""
        if not self._calendar.opening_hours.includes(now):
            return []
        messages = [
            message
            for day in (now.date() - DAY, now.date())  # Last night's hours may not be over.
            for message in self.to_show_on(day)
            if message.schedule.day_at(now) == day
        ]
        return sorted(messages, key=lambda message: message.serial)

    def awaiting_first_showing(self, day: date, now: datetime) -> list[Message]:
        """List an open day's messages that have not been shown on it, and still have time to be."""
        if self._calendar.is_closed(day):
            return []
        return [
            message
            for message in self.to_show_on(day)
            if day not in message.shown_days
            and self._calendar.has_time_left(message.schedule, day, now)
        ]

    def is_over(self, day: date, now: datetime) -> bool:
        """Whether each of a day's messages has been shown, or has no time left (S7).

        Until then its closing can't tell what was shown. A night's hours run on past midnight.
        """
        return not self.awaiting_first_showing(day, now)

    def may_lack_showings(self, day: date) -> bool:
        """Whether a message that was due may have had showings that were lost in a restore."""
        if self._restored_on is None or day > self._restored_on:
            return False
        return any(day not in message.shown_days for message in self._each_due_on(day))

    def charges_only_shown(self, day: date) -> bool:
        """Whether an unshown message is free. Up to a restore, nobody can tell which those are."""
        is_on_record = self._restored_on is None or day > self._restored_on
        return self._charge_for is ChargeFor.SHOWN and is_on_record

    def is_shut(self, day: date) -> bool:
        """Whether the shop was shut as planned.

        A planned shut day on which the board ran all the same is left to the shopkeeper.
        """
        return self._calendar.is_shut(day) and day not in self._shown_days

    def to_charge_for(self, day: date) -> list[Message]:
        """List the messages that closing a day would charge for."""
        return [message for message in self._each_due_on(day) if self._is_charged(day, message)]

    def was_board_off(self, day: date) -> bool:
        """Whether messages were due on an open day, and no board showed any."""
        return day not in self._shown_days and any(self._each_due_on(day))

    def unsettled_days(self, before: date) -> Iterator[date]:
        """Yield the open days on which any message was due, oldest first."""
        starts = [message.start for message in self.current] + list(self._shown_days)
        day = max(min(starts, default=before), self._calendar.closed_through + DAY)
        while day < before:
            if any(self._each_due_on(day)):
                yield day
            day += DAY

    def settle(self, day: date, kind: DayKind = DayKind.TRADED) -> Settlement:
        """Work out what closing a day does, without doing it (S7).

        Every message is charged before any is removed, so their order can't matter.
        """
        kind = self._kind_of(day, kind)
        has_traded = kind is DayKind.TRADED
        charged = []
        missed = []
        due = [] if kind is DayKind.SHUT else self._each_due_on(day)
        for message in due:
            if has_traded and self._is_charged(day, message):
                charged.append(message)
            else:
                missed.append(message)
        spent_by_client: Counter[object] = Counter()
        for message in charged:
            spent_by_client[message.client_key] += message.terms_on(day).cost

        charged_ids = {id(message) for message in charged}  # Hashing whole messages would be slow.
        changed = []
        for before in self._messages:
            message = before.with_a_day_used() if id(before) in charged_ids else before
            if not message.ending:
                spent = spent_by_client[message.client_key]
                cause = _removal_cause(message, day, has_traded, spent)
                if cause:
                    message = message.ended(cause, day)
            if message is not before:
                changed.append(message)
        charges = [LedgerEntry.charge_for(message, day) for message in charged]
        return Settlement(
            Closing(day, kind),
            charges,
            changed,
            missed,
            may_lack_showings=self.may_lack_showings(day),
        )

    def _kind_of(self, day: date, asked_for: DayKind) -> DayKind:
        """Decide what a day is closed as, where the books know better than what was asked for."""
        if asked_for is DayKind.SHUT or self.is_shut(day):
            return DayKind.SHUT
        if asked_for is DayKind.BOARD_OFF and day in self._shown_days:
            raise ClubroomError(
                f"The board did run on {date_in_words(day)}.",
                "Close the day, and refund any charge that is unfair.",
            )
        if self.charges_only_shown(day) and self.was_board_off(day):
            return DayKind.BOARD_OFF
        return asked_for

    def _each_due_on(self, day: date) -> Iterator[Message]:
        """Yield the messages that were to be shown on an open day, whether they were or not."""
        if self.is_shut(day):
            return
        for message in self._messages:
            if message.is_due_on(day) and self._has_time_on(day, message):
                yield message

    def _is_charged(self, day: date, due: Message) -> bool:
        return day in due.shown_days or not self.charges_only_shown(day)

    def _has_time_on(self, day: date, message: Message) -> bool:
        """Whether the opening hours leave a message any time on a day, or did when it was shown."""
        return day in message.shown_days or bool(self._calendar.spans_for(message.schedule, day))

    def _to_show_after_closing(self, today: date) -> list[Message]:
        """List what is shown on a closed date: the rest of a day that was charged is paid for."""
        closing = self._calendar.latest_closing
        if not closing or closing.day != today or closing.kind is not DayKind.TRADED:
            return []
        return [
            message
            for message in self._messages
            if (message.is_current_on(today) or message.has_hours_paid_for(today))
            and self._has_time_on(today, message)
        ]


def _is_out_of_credit(client: Client | None, spent: int) -> bool:
    """Whether spending that much leaves a client with nothing. The shop never runs out (S9)."""
    return client is not None and client.credit <= spent


def _removal_cause(
    message: Message, day: date, has_traded: bool, spent: int
) -> RemovalCause | None:
    """Decide why a closing removes a message, if it does. `spent` is what its client is charged."""
    if message.days_left <= 0:
        return RemovalCause.NO_DAYS
    if message.last_date and message.last_date <= day:
        return RemovalCause.LAST_DATE
    if has_traded and _is_out_of_credit(message.client, spent):
        return RemovalCause.NO_CREDIT
    return None
