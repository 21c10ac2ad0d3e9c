"""What goes on the board."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.sign.model.client import Client, sameness

LONGEST_TEXT = 1000


class Cause(StrEnum):
    NO_DAYS = "no days left"
    NO_CREDIT = "no credit left"
    LAST_DATE = "last date passed"
    WITHDRAWN = "withdrawn"


class Ending(NamedTuple):
    cause: Cause
    day: date


class ShownDay(NamedTuple):
    """A day is charged as the message stood when it was first shown on it."""

    day: date
    text: str
    cost: int


@dataclass(frozen=True, slots=True)
class Message(Entity):
    """A text for some days at a daily cost (S3). With no client it is the shop's own (S9).

    `shown` has the days on which it has been on a real board, and that are not closed yet.
    """

    client: Client | None
    text: str
    days_left: int
    cost: int
    start: date
    last_date: date | None = None
    days_used: int = 0
    ending: Ending | None = None
    shown: tuple[ShownDay, ...] = ()

    @property
    def shown_days(self) -> set[date]:
        return {each.day for each in self.shown}

    @property
    def owner(self) -> object:
        return self.client and self.client.identity

    @property
    def has_begun(self) -> bool:
        return bool(self.days_used or self.shown_days)

    def repeats(self, other: "Message") -> bool:
        """Whether one client would have the same text twice (S4)."""
        return self.owner == other.owner and sameness(self.text) == sameness(other.text)

    def is_current_on(self, day: date) -> bool:
        return not self.ending and self.start <= day <= (self.last_date or day)

    def is_due_on(self, day: date) -> bool:
        """If it was shown then. Or if it was current, and later showings have left it a day."""
        if day in self.shown_days:
            return True
        return self.is_current_on(day) and self.days_left > len(self.shown_days)

    def terms_on(self, day: date) -> ShownDay:
        shown = (each for each in self.shown if each.day == day)
        return next(shown, None) or ShownDay(day, self.text, self.cost)

    def owed_besides(self, day: date) -> list[int]:
        """The cost of each other day that has been shown and not yet charged."""
        return [each.cost for each in self.shown if each.day != day]

    def charged(self) -> "Message":
        return replace(self, days_left=self.days_left - 1, days_used=self.days_used + 1)

    def refunded(self) -> "Message":
        return replace(self, days_left=self.days_left + 1, days_used=self.days_used - 1)

    def ended(self, cause: Cause, day: date) -> "Message":
        return replace(self, ending=Ending(cause, day))

    def was_removed_by_closing(self, day: date) -> bool:
        return bool(
            self.ending and self.ending.day == day and self.ending.cause is not Cause.WITHDRAWN
        )
