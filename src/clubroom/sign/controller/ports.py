"""What the use cases need from outside: a board, a clock, the computer and a store."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import date, datetime
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar, runtime_checkable

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError, DamagedError
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.books.statement import MissedDay, Showings
from clubroom.sign.model.calendar import Calendar, Closing, Holiday
from clubroom.sign.model.display.logo import Logo
from clubroom.sign.model.display.look import Look
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.message_set import MessageSet
from clubroom.sign.model.settings import Settings

Stored = TypeVar("Stored", bound=Entity)


class BoardError(ClubroomError):
    """A failure to reach the board, so that what it was showing was not seen to its end."""


class UnwatchedError(BoardError):
    """A failure to show a text only because nobody has opened the board in a browser."""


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


@runtime_checkable
class StyledBoard(Protocol):
    """The further operation of a `Board` that can colour a text, or stand it still."""

    def show_styled(self, text: str, look: Look) -> None:
        """Do as `Board.show` does, and take as long, with as much of the look as is possible."""


@runtime_checkable
class Darkenable(Protocol):
    """A board that needs more than closing to be dark, as a screen would then show the desktop.

    Any other board is closed outside the opening hours, and connects again when it must.
    """

    def darken(self) -> None:
        """Be blank until the next `show`, or raise `BoardError`.

        It is called twice a second meanwhile, and does not wait.
        """


class Clock(Protocol):
    """The source of the time and of waiting for a running board, which a test can replace."""

    @property
    def now(self) -> datetime:
        """The local date and time."""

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


class Computer(Protocol):
    """What the computer has at this moment, by which a board could be reached."""

    def serial_ports(self) -> Mapping[str, str]:
        """Name each serial port, with any name that its adapter gives itself."""

    def network_addresses(self) -> Sequence[str]:
        """List the addresses by which other devices could reach it, likeliest first."""


class LoginStart(Enum):
    """What happens at login: nothing, or the board runs, perhaps closing past days too."""

    OFF = auto()
    BOARD = auto()
    BOARD_AND_CLOSING = auto()


class LoginItem(Protocol):
    """The board's place among the desktop's start-up programs."""

    def read(self) -> LoginStart: ...

    def write(self, start: LoginStart) -> None: ...


class Repository(Protocol):
    """The stored objects of one subject. One that has changed since it was read is refused."""

    def confirm(self, *seen: Entity) -> None:
        """Refuse if any of these is no longer as it was."""

    def save(self, entity: Stored) -> Stored:
        """Add or change an object, and return it with its new stamp."""

    def save_all(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        """Add or change many objects of one kind, each new or read in this transaction."""

    def remove(self, entity: Entity) -> None: ...


class PlanningRepository(Repository, Protocol):
    """The stored settings, holidays and closings, which between them make the calendar."""

    def settings(self) -> Settings: ...

    def logo(self) -> Logo | None: ...

    def calendar(self) -> Calendar: ...

    def past_holidays(self) -> list[Holiday]:
        """List the holidays that are closed, and each day that was marked shut."""

    def board_off_days(self) -> list[date]:
        """List the closed days on which the board did not run, and nothing was charged."""

    def was_reversed(self, day: date) -> bool:
        """Whether a closing of this day has ever been reversed."""

    def restored_on(self) -> date | None:
        """Read the day on which a backup was last restored, if one ever was."""


class ClientRepository(Repository, Protocol):
    """The stored clients, each read with their credit."""

    def all(self) -> list[Client]: ...

    def as_of(self, day: date) -> list[Client]:
        """List the clients, each with the credit that they had at the end of a day."""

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

    def save_missed(self, closing: Closing, messages: Sequence[Message]) -> None:
        """Record that these messages were due on a closing's day, and were not shown."""

    def missed_days_for(self, client: Client) -> list[MissedDay]: ...

    def showings_by_day(self, after: date) -> Mapping[date, int]:
        """Count the showings of all the messages together, for each day after this one."""

    def forget_showings(self, after: date) -> None: ...


class LedgerRepository(Repository, Protocol):
    """The stored ledger. Its entries are listed in the order in which they were made."""

    def entries_of(self, client: Client) -> list[LedgerEntry]: ...

    def sales(self) -> list[LedgerEntry]:
        """List every top-up and correction."""

    def all_but_charges(self) -> list[LedgerEntry]:
        """List every entry that is neither a charge nor the reversal of one."""

    def units_by_kind(self, first: date, last: date) -> Mapping[EntryKind, int]:
        """Add up the units of the entries from one day to another, inclusive."""

    def last_receipt_number(self) -> int:
        """Read the highest number that a receipt has had, void or not. It is 0 before the first."""

    def void_receipts(self) -> Mapping[int, date]:
        """Give the number of each receipt that was lost in a restore, with the day of that."""

    def make_void(self, numbers: Sequence[int], day: date) -> None:
        """Record that these numbers were handed out, for receipts that the books lack."""

    def first_entries(self) -> list[LedgerEntry]:
        """List the first entry of each client who has any."""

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


class Backup(NamedTuple):
    """A backup of the books. One that `is_copied` is in the second folder, or in both."""

    location: str
    when: datetime
    title: str
    is_copied: bool


class UnusableBooksError(DamagedError):
    """A finding that the books are damaged or missing, with their latest good `backup`, if any."""

    def __init__(self, cause: str, backup: Backup | None) -> None:
        super().__init__(cause, "Nothing was changed. Restore a backup.")
        self.backup = backup


class BackupArchive(Protocol):
    """The backups of one shop's books. Nothing here needs the books to be readable."""

    @property
    def second_folder(self) -> str | None: ...

    @property
    def last_receipt_number(self) -> int:
        """The highest receipt number that this computer has seen in the books."""

    def all(self) -> list[Backup]:
        """List the backups in both folders, latest first. One that is in both is listed once."""

    def latest_good(self) -> Backup | None: ...

    def choose_second_folder(self, folder: str | None) -> None: ...

    def copy_warning(self) -> str | None:
        """Say why the second folder lacks the latest backup, if it does."""


class ShopStore(Protocol):
    """The place where the shop's books are kept, which hands out transactions on them (S10)."""

    @property
    def backups(self) -> BackupArchive: ...

    def reading(self) -> AbstractContextManager[UnitOfWork]:
        """Begin a transaction that sees one state of the books throughout."""

    def changing(self) -> AbstractContextManager[UnitOfWork]:
        """Begin a transaction that holds the write lock, and commits unless the block raises."""

    def count_showings(self, showings: Sequence[Showings]) -> None:
        """Add these showings to the counts, durably, but for messages read before a restore."""

    def back_up(self, first: date, last: date) -> None:
        """Keep a copy of the books as they were before these days were closed."""

    def back_up_by_hand(self) -> Backup: ...

    def reading_backup(self, location: str) -> AbstractContextManager[UnitOfWork]:
        """Begin a transaction on a backup, even an old one, or refuse one that is unusable."""

    def restore(self, location: str, day: date) -> str | None:
        """Put a backup in place of the books, and return where those are kept, if there were any.

        Each receipt number that has been handed out and that the backup lacks becomes void.
        """

    def start_afresh(self) -> list[str]:
        """Put empty books in place of damaged or missing ones, and refuse if they are neither.

        Receipt numbers go on from the highest. Return where the old books and backups are kept.
        """
