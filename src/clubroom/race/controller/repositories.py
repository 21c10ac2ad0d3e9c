"""What the use cases need of each subject's repository. `storage` fulfils these protocols."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Pledge
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.model.results.prizes import PrizeRules
from clubroom.race.model.timing.lineage import Lineage
from clubroom.race.model.timing.marks import Change, Crossing, Gun
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.model.timing.waves import StartTimes, Wave
from clubroom.race.model.volunteers.rota import Rota

Stored = TypeVar("Stored", bound=Entity)


class Repository(Protocol):
    """A keeper of one subject's entities, which refuses to change any that is out of date."""

    def confirm(self, *seen: Entity) -> None:
        """Refuse if any of these has been changed or removed since it was read."""

    def save(self, entity: Stored) -> Stored:
        """Add or change an entity, and return it with its new stamp."""

    def save_all(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        """Add or change many entities of one kind, each new or read in this unit of work."""

    def remove(self, entity: Entity) -> None:
        """Remove an entity, with all that belongs to it."""


class SettingsRepository(Repository, Protocol):
    """The repository of the race's own particulars, its events, and how its papers are printed."""

    def race(self) -> Race: ...

    def print_settings(self) -> PrintSettings: ...

    def race_id(self) -> str:
        """Return the id that every copy and backup of this race has, and no other race."""


class EntryRepository(Repository, Protocol):
    """The repository of runners. Those saved together may trade numbers."""

    def runners(self, progress: Progress = ignore_progress) -> list[Runner]:
        """Read every runner, in the order in which they were entered."""

    def changed_since(self, revision: int, progress: Progress = ignore_progress) -> list[Runner]:
        """Read the runners whose entry or time may have changed after a revision."""

    def count(self) -> int: ...

    def with_number(self, number: RaceNumber) -> Runner | None: ...

    def highest_number(self) -> RaceNumber:
        """Find the highest number with no prefix that is worn or reserved, or else 0."""

    def reserve_numbers_up_to(self, digits: int) -> None:
        """Note that these numbers have been given out, even if nobody on record has them."""

    def highest_reserved(self) -> RaceNumber:
        """Read the number up to which all were reserved, or else 0."""

    def numbers_worn(self) -> set[RaceNumber]:
        """Read the numbers of all the runners on record."""

    def numbers_to_pass_over(self) -> set[RaceNumber]:
        """Read the numbers that the finish line has timed, or whose runners a restore took away."""

    def fingerprint(self) -> object:
        """Read, quickly, a value that changes whenever an entry or a recorded outcome does."""


class TimingRepository(Protocol):
    """The repository of waves, starts, and the times that were typed or imported."""

    def waves(self) -> list[Wave]: ...

    def starts(self) -> StartTimes: ...

    def save_wave(self, wave: Wave) -> Wave: ...

    def remove_wave(self, wave: Wave) -> None: ...

    def replace_guns(self, guns: Iterable[Gun]) -> None:
        """Store these as all the starts that there now are."""

    def last_order(self) -> int:
        """Find the highest `order` of any recorded outcome."""

    def record_outcomes(
        self, runners: Sequence[Runner], progress: Progress = ignore_progress
    ) -> None:
        """Add each runner's outcome to their history, in which it is then the latest."""

    def reported_times(self) -> list[ReportedTimes]:
        """Read what each source says, for every runner who has more than one source."""

    def settle(self, reported: ReportedTimes) -> None:
        """Note that someone has chosen among these results."""


class FinishLogRepository(Protocol):
    """The repository of what all desks share at the finish line: its log and its clock."""

    def changes_from(self, serial: int) -> list[Change]:
        """Read the log from this serial number on. The first change has number 1."""

    def append(self, changes: Sequence[Change], first_serial: int) -> None: ...

    def update_crossings(self, crossings: Iterable[Crossing]) -> None:
        """Store when these numbers crossed the line, so that results need not replay the log."""

    def lineage(self) -> Lineage:
        """Read which finish line this is, among the race's copies."""

    def clock_correction(self) -> int:
        """Read the milliseconds that turn the database's time of day into the race's clock."""

    def set_clock_correction(self, correction: int) -> None: ...


class ResultsRepository(Repository, Protocol):
    """The repository of the prize rules."""

    def prize_rules(self) -> PrizeRules: ...


class FundraisingRepository(Repository, Protocol):
    """The repository of charities, sponsors' pledges, and the money handed over."""

    def charities(self) -> list[Charity]: ...

    def remove_charity(self, charity: Charity, successor: Charity | None = None) -> None:
        """Remove a charity. Its runners and handovers pass to the successor, if there is one."""

    def handovers(self) -> list[Handover]: ...

    def pledges(self) -> list[Pledge]:
        """Read everyone's pledges, oldest first."""

    def pledges_to(self, runner: Runner) -> list[Pledge]:
        """Read one runner's pledges, oldest first."""


class VolunteerRepository(Repository, Protocol):
    """The repository of volunteers, their types and their shifts."""

    def rota(self) -> Rota: ...
