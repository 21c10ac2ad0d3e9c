"""The messages that go on the board."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import field_error
from clubroom.sign.model.display.look import PLAIN, Look
from clubroom.sign.model.folding import folded
from clubroom.sign.model.requests import MessageTerms
from clubroom.sign.model.schedule import Schedule
from clubroom.sign.model.selling.client import Client

LONGEST_TEXT = 1000
MOST_DAYS = 10_000


class RemovalCause(StrEnum):
    """The reason why a message left the current set. The value is stored, and shown."""

    NO_DAYS = "no days left"
    NO_CREDIT = "no credit left"
    LAST_DATE = "last date passed"
    WITHDRAWN = "withdrawn"


class Ending(NamedTuple):
    """Why a message left the current set, and on which day."""

    cause: RemovalCause
    day: date


class DayTerms(NamedTuple):
    """The text and the cost that a message is charged at for one day."""

    day: date
    text: str
    cost: int


@dataclass(frozen=True, slots=True)
class Message(Entity):
    """A text booked for some days at a daily cost (S3). With no client it is the shop's own (S9).

    `shown` has the days on which it has been on a real board, and that are not closed yet. Each is
    charged as the message stood when it was first shown on that day. It is current only on the
    weekdays of its `schedule`, and is shown only in its hours.
    """

    client: Client | None
    text: str
    days_left: int
    cost: int
    start: date
    last_date: date | None = None
    days_used: int = 0
    ending: Ending | None = None
    shown: tuple[DayTerms, ...] = ()
    schedule: Schedule = Schedule()
    look: Look = PLAIN

    @property
    def shown_days(self) -> set[date]:
        """The days on which the message has been shown, and that are not closed yet."""
        return {terms.day for terms in self.shown}

    @property
    def client_key(self) -> object:
        """The client's identity, by which messages are grouped, or None for the shop's own."""
        return self.client.identity if self.client else None

    @property
    def terms(self) -> MessageTerms:
        """All that can be corrected about the message, as it now stands."""
        return MessageTerms(
            self.text,
            self.days_left,
            self.cost,
            self.start,
            self.last_date,
            self.schedule,
            self.look,
        )

    @property
    def has_begun(self) -> bool:
        """Whether the message has ever been shown or charged."""
        return bool(self.days_used or self.shown)

    def extended_terms(self, more_days: int) -> MessageTerms:
        """Return the message's terms with more days, or refuse if it would then have too many."""
        days = self.days_left + more_days
        if days > MOST_DAYS:
            raise field_error(
                "days", f"“{days}” is not a whole number from 1 to {MOST_DAYS:,}.", "Give one."
            )
        return self.terms._replace(days=days)

    def repeats(self, other: "Message") -> bool:
        """Whether the two messages would give one client the same text twice (S4)."""
        return self.client_key == other.client_key and folded(self.text) == folded(other.text)

    def is_current_on(self, day: date) -> bool:
        """Whether the message is in the set, and the day is one of its days."""
        return not self.ending and self._is_booked_for(day)

    def has_hours_paid_for(self, day: date) -> bool:
        """Whether that day's closing removed the message, though it has hours of its own then.

        The books may be closed before those hours are over, and they are still owed.
        """
        if not self.schedule.hours:
            return False
        return self.was_removed_by_closing(day) and self._is_booked_for(day)

    def is_due_on(self, day: date) -> bool:
        """Whether closing a day should charge for the message.

        It is due if it was shown then, or if it was current and later showings have left it a day.
        """
        if day in self.shown_days:
            return True
        return self.is_current_on(day) and self.days_left > len(self.shown)

    def terms_on(self, day: date) -> DayTerms:
        """Return the text and cost that were shown on a day, or else the present ones."""
        for terms in self.shown:
            if terms.day == day:
                return terms
        return DayTerms(day, self.text, self.cost)

    def costs_owed_besides(self, day: date) -> list[int]:
        """List the cost of each other day that has been shown and not yet charged."""
        return [terms.cost for terms in self.shown if terms.day != day]

    def with_a_day_used(self) -> "Message":
        return replace(self, days_left=self.days_left - 1, days_used=self.days_used + 1)

    def with_a_day_given_back(self) -> "Message":
        return replace(self, days_left=self.days_left + 1, days_used=self.days_used - 1)

    def ended(self, cause: RemovalCause, day: date) -> "Message":
        """Return the message as it is once it has left the current set."""
        return replace(self, ending=Ending(cause, day))

    def was_removed_by_closing(self, day: date) -> bool:
        """Whether that day's closing removed the message, as against the shopkeeper doing so."""
        if self.ending is None:
            return False
        return self.ending.day == day and self.ending.cause is not RemovalCause.WITHDRAWN

    def _is_booked_for(self, day: date) -> bool:
        is_within_dates = self.start <= day <= (self.last_date or day)
        return is_within_dates and day.weekday() in self.schedule.weekdays
