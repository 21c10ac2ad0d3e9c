"""The database as the use cases see it. `storage` fulfils these protocols."""

from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol, Self

from clubroom.race.controller.repositories.chips import ChipRepository
from clubroom.race.controller.repositories.entries import EntryRepository
from clubroom.race.controller.repositories.fundraising import FundraisingRepository
from clubroom.race.controller.repositories.import_history import ImportHistory
from clubroom.race.controller.repositories.phones import PhoneRepository
from clubroom.race.controller.repositories.results import ResultsRepository
from clubroom.race.controller.repositories.settings import SettingsRepository
from clubroom.race.controller.repositories.splits import SplitRepository
from clubroom.race.controller.repositories.timing import FinishLogRepository, TimingRepository
from clubroom.race.controller.repositories.volunteers import VolunteerRepository
from clubroom.race.model.race import Race
from clubroom.race.model.timing.lineage import Lineage


class UnitOfWork(Protocol):
    """One transaction on a race, with a repository for each subject.

    All that is changed through its repositories is kept together, or not at all.
    """

    @property
    def revision(self) -> int:
        """A counter that goes up with every change to the race."""

    @property
    def settings(self) -> SettingsRepository: ...

    @property
    def entries(self) -> EntryRepository: ...

    @property
    def timing(self) -> TimingRepository: ...

    @property
    def splits(self) -> SplitRepository: ...

    @property
    def chips(self) -> ChipRepository: ...

    @property
    def finish_log(self) -> FinishLogRepository: ...

    @property
    def results(self) -> ResultsRepository: ...

    @property
    def fundraising(self) -> FundraisingRepository: ...

    @property
    def volunteers(self) -> VolunteerRepository: ...

    @property
    def phones(self) -> PhoneRepository: ...

    @property
    def import_history(self) -> ImportHistory: ...


class ClockReading(NamedTuple):
    """The database's time of day, and the correction that turns it into the race clock's."""

    time_of_day: int
    correction: int


class RaceStore(Protocol):
    """The database that holds one race (R10). As text it is its address, without any password."""

    @property
    def is_server(self) -> bool:
        """Whether it is on a server, which several desks can share and any of them can lose."""

    @property
    def password(self) -> str | None:
        """The server's password, if one was given with its address."""

    @property
    def has_race(self) -> bool: ...

    def keep_to(self, race_id: str) -> None:
        """Refuse every race but this one. Otherwise it keeps to the first that it finds."""

    def create(self, race: Race) -> AbstractContextManager[UnitOfWork]:
        """Open a unit of work on a new race, or refuse if there is one here already."""

    def reading(self) -> AbstractContextManager[UnitOfWork]:
        """Open a unit of work that only reads, and sees one state throughout."""

    def changing(self) -> AbstractContextManager[UnitOfWork]:
        """Open a unit of work that commits unless its block raises. Writers take turns."""

    def read_clock(self) -> ClockReading:
        """Read the clock of the computer that the database is on, in milliseconds."""

    def copy_to(self, other: Self, lineage: Lineage) -> None:
        """Copy the whole race, under this lineage, to a database that holds none yet."""

    def restore_from(self, backup: Self) -> None:
        """Go back to a backup in all but the finish line's log and clock, which go on."""

    def purge(self) -> None:
        """Clear what was deleted or overwritten out of the database's files, where it lingers."""

    def remove_migration_backups(self) -> list[str]:
        """Remove the copies of this race that were made before migrating it, and name them."""


class RaceStores(Protocol):
    """The opener of databases other than the race's own."""

    def at(self, location: str) -> RaceStore:
        """Open a file or a server, which need not hold a race yet."""

    def create_at(self, location: str, race: Race) -> AbstractContextManager[UnitOfWork]:
        """Open a unit of work as `RaceStore.create` does. If it fails, no new file is left."""

    def backup_at(self, location: str) -> RaceStore:
        """Open a backup, which has the lineage of the race that it was made from."""

    def copy_of_backup(self, location: str) -> AbstractContextManager[RaceStore]:
        """Open a temporary copy of a backup, so that reading an old one does not migrate it."""
