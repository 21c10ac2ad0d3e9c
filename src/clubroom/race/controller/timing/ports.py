"""What race day needs from the computer that a desk is on."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol, TypeVar

from clubroom.race.model.timing.marks import Change

Value = TypeVar("Value")


class Computer(Protocol):
    """Its clocks are in milliseconds."""

    @property
    def name(self) -> str: ...

    @property
    def boot(self) -> str | None:
        """Differs each time that the computer is switched on, if that can be known."""

    def steady(self) -> int:
        """Since then. It runs on in sleep, and nobody can set it."""

    def time_of_day(self) -> int: ...


class Journal(Protocol):
    @property
    def warnings(self) -> list[str]: ...

    def read(self) -> list[Change]: ...

    def append(self, change: Change) -> None: ...


class LogMirror(Protocol):
    """The stored log as this computer has seen it, with what other desks did."""

    def read(self) -> list[Change]: ...

    def take_in(self, changes: Sequence[Change]) -> None:
        """Those that it lacks. It is only a spare, so failing is no error."""


class ClockOffsets(NamedTuple):
    """How far the race's clock is ahead of this computer's steady one, and of its time of day.

    `agreed_at` is when, by the steady one, it last agreed with the database under `correction`.
    """

    boot: str | None
    ahead_of_steady: int
    ahead_of_day: int
    agreed_at: int | None = None
    correction: int | None = None


class StoredValue(Protocol[Value]):
    """One value in a file, or None."""

    def read(self) -> Value | None: ...

    def update(self, change: Callable[[Value | None], Value | None]) -> None: ...


class Backup(NamedTuple):
    when: datetime
    title: str
    race_id: str
    location: str


class LocalRaceFiles(Protocol):
    """Holds this computer's files about the race at one location."""

    def remember(self, race_id: str) -> None: ...

    def remembered(self) -> str | None:
        """The id of the race that was last there."""

    def journal(self, race_id: str, beside: Backup | None = None) -> Journal:
        """This location's, or else that of the one which the backup was made from."""

    def mirror(self, race_id: str, beside: Backup | None = None) -> LogMirror:
        """Likewise."""

    def elsewhere(self, race_id: str) -> list[tuple[LogMirror, Journal]]:
        """Those of every other location at which this computer has had the race open."""

    def is_of_here(self, backup: Backup) -> bool:
        """Whether it was made from this location, and not from a copy of the race."""

    def anchors(self, race_id: str) -> StoredValue[ClockOffsets]: ...

    def live_page(self, race_id: str) -> StoredValue[str]:
        """The file that results are published to as they come."""

    def new_backup(self, race_id: str, title: str, when: datetime) -> Backup:
        """A place for one. The oldest make way."""

    def backups(self) -> list[Backup]:
        """Of every race, latest first."""
