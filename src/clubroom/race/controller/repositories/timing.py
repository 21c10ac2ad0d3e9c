"""What the use cases need of the stored waves, times and finish line."""

from collections.abc import Callable, Iterable, Sequence, Set
from datetime import datetime
from typing import Protocol

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.lineage import Lineage
from clubroom.race.model.timing.marks import Change, Crossing, Gun
from clubroom.race.model.timing.outcome import Outcome
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.model.timing.timed_runner import TimedRunner
from clubroom.race.model.timing.waves import StartTimes, Wave


class TimingRepository(Protocol):
    """The repository of waves, starts, and the times that were typed or imported."""

    def waves(self) -> list[Wave]: ...

    def starts(self) -> StartTimes: ...

    def save_wave(self, wave: Wave) -> Wave: ...

    def remove_wave(self, wave: Wave) -> None: ...

    def replace_guns(
        self, guns: Iterable[Gun], time_of_day: Callable[[int], datetime], set_anew: Set[str]
    ) -> None:
        """Store these as all the starts that there now are, each with its local time.

        That comes from `time_of_day` for those whose keys are `set_anew`. Any other start that has
        moved keeps the clock that it was set by, whatever this desk's time zone.
        """

    def timed_runners(self, progress: Progress = ignore_progress) -> list[TimedRunner]:
        """Read every runner's outcome that counts, with only a few of their details."""

    def last_order(self) -> int:
        """Find the highest `order` of any recorded outcome."""

    def record_outcomes(
        self,
        outcomes: Sequence[tuple[Runner | TimedRunner, Outcome]],
        progress: Progress = ignore_progress,
    ) -> None:
        """Add each outcome to its runner's history, in which it is then the latest."""

    def recorded_outcomes(self, runner: Runner) -> list[Outcome]:
        """Read a runner's history of typed and imported outcomes, with the latest last."""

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
