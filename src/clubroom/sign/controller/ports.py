"""What the use cases need from outside: a board, a clock, and a store for the books."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import date
from typing import Protocol, TypeVar

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.model.calendar import Calendar, Closing, Holiday
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import LedgerEntry
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import MessageSet
from clubroom.sign.model.settings import Settings
from clubroom.sign.model.statement import Showings

Stored = TypeVar("Stored", bound=Entity)


class BoardError(ClubroomError):
    """A failure to reach the board, so that what it was showing was not seen to its end."""


class StoppedError(Exception):
    """The signal that someone has asked the running board to stop."""


class Board(Protocol):
    """A display that scrolls texts, and the only way to reach one (S8).

    It connects when it must, and again after any failure.
    """

    @property
    def is_real(self) -> bool:
        """Whether people see it, so that its showings count."""

    def show(self, text: str) -> None:
        """Scroll a text from its first character to its last, or raise `BoardError`."""

    def close(self) -> None:
        """Let go of the display, leaving no message on it."""


class Clock(Protocol):
    """The source of the date and of waiting for a running board, which a test can replace."""

    def today(self) -> date: ...

    def wait(self, seconds: float) -> None:
        """Let time pass, or raise `StoppedError` if it is time to stop."""


class Pace:
    """The timer of a board's scrolling. It asks for the speed each time, so that can change."""

    def __init__(self, clock: Clock, speed: Callable[[], float]) -> None:
        self._clock = clock
        self._speed = speed

    def wait_for(self, characters: float, at_least: float = 0) -> None:
        """Wait as long as that many characters take to pass, or `at_least` seconds if longer."""
        self._clock.wait(max(characters / self._speed(), at_least))


class Repository(Protocol):
    """The stored objects of one subject. One that has changed since it was read is refused."""

    def confirm(self, *seen: Entity) -> None:
        """Refuse if any of these is no longer as it was."""

    def save(self, entity: Stored) -> Stored:
        """Add or change an object, and return it with its new stamp."""

    def save_all(self, entities: Sequence[Stored]) -> None:
        """Add or change many objects of one kind, each new or read in this transaction."""

    def remove(self, entity: Entity) -> None: ...


class PlanningRepository(Repository, Protocol):
    """The stored settings, holidays and closings, which between them make the calendar."""

    def settings(self) -> Settings: ...

    def calendar(self) -> Calendar: ...

    def past_holidays(self) -> list[Holiday]:
        """List the holidays that are closed, and each day that was marked shut."""

    def was_reversed(self, day: date) -> bool:
        """Whether a closing of this day has ever been reversed."""


class ClientRepository(Repository, Protocol):
    """The stored clients, each read with their credit."""

    def all(self) -> list[Client]: ...

    def find(self, client_id: str) -> Client | None:
        """Look a client up by their ID, whatever its case."""


class MessageRepository(Repository, Protocol):
    """The stored messages, both current and removed, and how often each was shown."""

    def message_set(self) -> MessageSet: ...

    def history(self, since: date = date.min) -> list[Message]:
        """List the messages that have left the set, on that date or later."""

    def changed_by(self, closing: Closing) -> list[Message]:
        """List the messages that the latest closing charged or removed, as they are now."""

    def showings_for(self, client: Client) -> list[Showings]: ...

    def showings_by_day(self, after: date) -> Mapping[date, int]:
        """Count the showings of all the messages together, for each day after this one."""

    def forget_showings(self, after: date) -> None: ...


class LedgerRepository(Repository, Protocol):
    """The stored ledger. Its entries are listed in the order in which they were made."""

    def entries_of(self, client: Client) -> list[LedgerEntry]: ...

    def sales(self) -> list[LedgerEntry]:
        """List every top-up and correction."""

    def charges_of(self, closing: Closing) -> list[LedgerEntry]: ...

    def refunds_of(self, closing: Closing) -> list[LedgerEntry]:
        """List the refunds of a closing's charges."""


class UnitOfWork(Protocol):
    """One transaction on the books, with a repository for each subject."""

    @property
    def revision(self) -> int:
        """A number that goes up with every change, except a message's repeat showings in a day."""

    @property
    def planning(self) -> PlanningRepository: ...

    @property
    def clients(self) -> ClientRepository: ...

    @property
    def messages(self) -> MessageRepository: ...

    @property
    def ledger(self) -> LedgerRepository: ...


class ShopStore(Protocol):
    """The place where the shop's books are kept, which hands out transactions on them (S10)."""

    def reading(self) -> AbstractContextManager[UnitOfWork]:
        """Begin a transaction that sees one state of the books throughout."""

    def changing(self) -> AbstractContextManager[UnitOfWork]:
        """Begin a transaction that holds the write lock, and commits unless the block raises."""

    def count_showings(self, showings: Sequence[Showings]) -> None:
        """Add these showings to the counts, durably."""

    def back_up(self, day: date) -> None:
        """Keep a copy of the books as they were before this day was closed."""
