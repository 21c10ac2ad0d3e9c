"""What the use cases need from outside."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import date
from typing import Protocol, TypeVar

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.model.calendar import Calendar, Closing, Holiday
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import MessageSet
from clubroom.sign.model.settings import Settings
from clubroom.sign.model.statement import Showings

Stored = TypeVar("Stored", bound=Entity)


class BoardError(ClubroomError):
    """The board is not there, and what it was showing was not seen to its end."""


class StoppedError(Exception):
    """Someone has asked the board to stop."""


class Board(Protocol):
    """The only way to a display (S8). It connects when it must, and again after any failure."""

    @property
    def is_real(self) -> bool:
        """Whether people see it, so that its showings count."""

    def show(self, text: str) -> None:
        """Returns once the text has passed from its first character to its last."""

    def close(self) -> None:
        """Leaves no message on the display."""


class Clock(Protocol):
    def today(self) -> date: ...

    def wait(self, seconds: float) -> None:
        """Raises StoppedError if it is time to stop."""


class Pace:
    """Times a board's scrolling. The speed is asked for afresh, so it can change while it runs."""

    def __init__(self, clock: Clock, speed: Callable[[], float]) -> None:
        self._clock = clock
        self._speed = speed

    def wait_for(self, characters: float, at_least: float = 0) -> None:
        self._clock.wait(max(characters / self._speed(), at_least))


class UnitOfWork(Protocol):
    """One transaction on the books. Whatever was changed elsewhere since it was read is refused."""

    @property
    def revision(self) -> int:
        """Goes up with every change, but for a message's further showings on one day."""

    def settings(self) -> Settings: ...

    def calendar(self) -> Calendar: ...

    def was_reversed(self, day: date) -> bool: ...

    def clients(self) -> list[Client]: ...

    def client(self, client_id: str) -> Client | None:
        """Whatever its case."""

    def message_set(self) -> MessageSet: ...

    def history(self, since: date = date.min) -> list[Message]:
        """The messages that have left the set."""

    def past_holidays(self) -> list[Holiday]:
        """Those that are closed, and each day that was marked shut."""

    def ledger_of(self, client: Client) -> list[Entry]: ...

    def sales(self) -> list[Entry]:
        """Every top-up and correction."""

    def effects_of(self, closing: Closing) -> tuple[list[Entry], list[Message]]:
        """Its charges, and each message that it charged or removed."""

    def showings_for(self, client: Client) -> list[Showings]: ...

    def showings_by_day(self, after: date) -> Mapping[date, int]: ...

    def forget_showings(self, after: date) -> None: ...

    def confirm(self, *seen: Entity) -> None:
        """Refuse if any of these is no longer as it was."""

    def save(self, entity: Stored) -> Stored:
        """Add or change it, and return it with its new stamp."""

    def save_all(self, entities: Sequence[Stored]) -> None:
        """Many of one kind, all read in this transaction or new."""

    def remove(self, entity: Entity) -> None: ...


class ShopStore(Protocol):
    """Keeps the clients and the messages (S10)."""

    def reading(self) -> AbstractContextManager[UnitOfWork]: ...

    def changing(self) -> AbstractContextManager[UnitOfWork]:
        """Commits unless the block raises."""

    def count_showings(self, showings: Sequence[Showings]) -> None:
        """Adds them, durably."""

    def back_up(self, day: date) -> None:
        """Keep a copy of the books as they were before this day was closed."""
