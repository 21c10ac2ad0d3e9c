"""What race day needs of the computer that a desk runs on. `storage.timing` provides it."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from clubroom.race.controller.chips.ports import FollowedFile
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.lineage import Lineage
from clubroom.race.model.timing.marks import Change
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.waves import Wave

if TYPE_CHECKING:
    from clubroom.race.model.phones.access import PhoneRegister

Value = TypeVar("Value")


class Computer(Protocol):
    """The name and the clocks of the computer that a desk runs on. Clocks count milliseconds."""

    @property
    def name(self) -> str:
        """The name by which the log shows this desk's changes."""

    @property
    def boot(self) -> str | None:
        """A token that differs each time that the computer is switched on, if it has one."""

    def steady(self) -> int:
        """Read the clock that starts at each boot, runs on in sleep, and can't be set."""

    def time_of_day(self) -> int:
        """Read the ordinary clock, which counts from 1970 and may be set at any time."""


class Journal(Protocol):
    """The file of this computer's own changes at the finish line, written before they are sent."""

    @property
    def warnings(self) -> list[str]:
        """What the latest `read` could not make sense of."""

    def read(self) -> Sequence[Change]:
        """Return every change, with any that other programs have added. The list only grows."""

    def append(self, *changes: Change) -> None:
        """Add changes, which are on the disk when this returns, or raise `StorageError`."""


class LogMirror(Protocol):
    """This computer's copy of the stored log, which shows other desks' work after a restart."""

    def read(self) -> Sequence[Change]: ...

    def add_missing(self, changes: Sequence[Change]) -> None:
        """Add the changes that the copy lacks. It is only a spare, so failing is no error."""


class StoredValue(Protocol[Value]):
    """A small file on this computer that holds one value, or None."""

    def read(self) -> Value | None: ...

    def update(self, change: Callable[[Value | None], Value | None]) -> None: ...


class PlaceNote(NamedTuple):
    """What this computer last saw of the race at one location, and what has been decided there.

    `kept_back` has the ids of this place's changes that are neither to be sent nor shown.
    `dismissed` has the ids of changes, and the keys of warnings, that the operator is done with.
    `scans_take_times` is the finish line's setting for one person with a scanner.
    """

    lineage: Lineage | None = None
    race_date: date | None = None
    highest_number: int = 0
    kept_back: frozenset[str] = frozenset()
    dismissed: frozenset[str] = frozenset()
    scans_take_times: bool = False


class LogFiles(NamedTuple):
    """The files that this computer keeps of the finish line, for one race at one location."""

    journal: Journal
    mirror: LogMirror
    note: StoredValue[PlaceNote]


class ClockOffsets(NamedTuple):
    """How far the race clock is ahead of this computer's steady clock, and of its time of day.

    The first holds only during the same `boot`. `agreed_at` is when, by the steady clock, the desk
    last agreed with the database, whose stored correction was then `correction`.

    `start_id` is the id of the race's first start at that time, and `has_run_since_start` says that
    the offset dates from before it, and `fired_start` that this desk made it.
    `jumps_cancelled` sums the jumps that this desk has cancelled since then, and `doubtful_jump`
    is the size of one that may have moved the race clock.
    """

    boot: str | None
    ahead_of_steady: int
    ahead_of_day: int
    agreed_at: int | None = None
    correction: int | None = None
    start_id: str | None = None
    has_run_since_start: bool = False
    fired_start: bool = False
    jumps_cancelled: int = 0
    doubtful_jump: int = 0


class SavedEntries(NamedTuple):
    """What the finish line needs of the entries, by numbers as text, with the waves and events.

    Of each entry, only the number, name, class, wave and event are kept on the disk, and of
    each event only its name, distance and code.
    """

    entries: Mapping[str, Entry]
    absences: Mapping[str, NonFinishReason]
    waves: Sequence[Wave]
    events: Sequence[Event]


class ServerNote(NamedTuple):
    """Where the window serves phones, and on which `day` it last began to.

    Making the `stop_file` ends that server, even if its window has crashed. Once phones are
    turned off, it is kept for the sake of the address.
    """

    host: str
    port: int
    day: date
    stop_file: str
    is_off: bool = False


class Backup(NamedTuple):
    """A backup of a race on this computer, in the file at `location`.

    `title` is the race's name at the time. `source` stands for the location that it was made from.
    """

    when: datetime
    title: str
    race_id: str
    location: str
    source: str


class LocalRaceFiles(Protocol):
    """The files that this computer keeps, outside the database, for the race at one location.

    A location is a file or a server, which may hold different races over time. A race keeps its id
    when it is copied or restored to another location.
    """

    def remember(self, race_id: str) -> None:
        """Note which race is at this location, for when its server is out of reach."""

    def remembered(self) -> str | None:
        """Return the id of the race that was last seen at this location."""

    def log_files(self, race_id: str) -> LogFiles:
        """Open the journal and the mirror of the race at this location."""

    def log_files_elsewhere(self, race_id: str) -> list[LogFiles]:
        """Open those of every other location at which this computer has had the race open."""

    def log_files_at_source_of(self, backup: Backup) -> LogFiles:
        """Open those of the location that a backup was made from."""

    def clock_offsets(self, race_id: str) -> StoredValue[ClockOffsets]: ...

    def desk_id(self, race_id: str) -> StoredValue[str]:
        """Open the id that tells this desk's changes from those of a computer of the same name."""

    def saved_entries(self, race_id: str) -> StoredValue[SavedEntries]:
        """Open the names and waves that are kept for when the server is out of reach."""

    def live_page_file(self, race_id: str) -> StoredValue[str]:
        """Open the note of which web page is kept up to date with the results.

        A race that is moved or restored keeps its note. A copy has its own, so that a rehearsal
        on it does not overwrite the public's page.
        """

    def followed_files(self, race_id: str) -> StoredValue[Sequence[FollowedFile]]:
        """Open the note of which chip readers' files are followed."""

    def phone_register(self, race_id: str) -> "StoredValue[PhoneRegister]":
        """Open the phones' codes. A moved or restored race keeps them, and a copy does not."""

    def serving(self, race_id: str) -> StoredValue[ServerNote]:
        """Open the note of where the window serves phones, or last did."""

    def make_backup(self, race_id: str, title: str, when: datetime) -> Backup:
        """Back up the race at this location, and remove its oldest backups."""

    def backups(self, race_id: str) -> list[Backup]:
        """List a race's backups from all its locations, latest first."""

    def remove_leftover_copies(self, race_id: str) -> None:
        """Remove the copies of a race that lie among its backups, and that `backups` leaves out."""

    def was_made_from_here(self, backup: Backup) -> bool:
        """Whether a backup was made from this location, and not from a copy of the race."""
