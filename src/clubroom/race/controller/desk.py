"""The object through which windows and commands reach all the use cases of one race."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.controller.backups import RaceBackups
from clubroom.race.controller.entries.registration import Registration
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.fundraising.charity_accounts import CharityAccounts
from clubroom.race.controller.fundraising.sponsorship import Sponsorship
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.importer import Importer
from clubroom.race.controller.imports.ports import SheetSource
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.results.prizegiving import Prizegiving
from clubroom.race.controller.sample import create_sample
from clubroom.race.controller.settings import RaceSettings
from clubroom.race.controller.timing.attendance import Attendance
from clubroom.race.controller.timing.ports import Computer, LocalRaceFiles
from clubroom.race.controller.timing.race_day import RaceDay
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.timekeeping import Timekeeping
from clubroom.race.controller.timing.wave_setup import WaveSetup
from clubroom.race.controller.volunteers.volunteering import Volunteering
from clubroom.race.model.results.certificate import Certificate, CertificateWriter
from clubroom.race.model.timing.outcome import TimeSource


class UnresolvedCounts(NamedTuple):
    """The counts of the things that may yet change the results, for a warning before printing them.

    `flagged` counts the finish line's rows that have something wrong with their number, and
    `unpaired` the times that have no number or the numbers that have no time.
    """

    flagged: int
    unpaired: int
    conflicts: int
    on_the_course: int


class RaceDesk:
    """The facade over all the use cases of one race, in groups such as `registration`.

    Making one opens nothing. `store_at` opens another database, to copy to or to restore from.
    """

    def __init__(
        self,
        store: RaceStore,
        local_files: LocalRaceFiles,
        computer: Computer,
        store_at: Callable[[str], RaceStore],
        today: Callable[[], date],
    ) -> None:
        self._store = store
        self.today = today
        self.settings = RaceSettings(store)
        self.roster = Roster(store)
        self.registration = Registration(store, self.roster)
        self.attendance = Attendance(store, self.roster)
        self.wave_setup = WaveSetup(store, self.roster)
        self.timekeeping = Timekeeping(store)
        self.prizegiving = Prizegiving(store, self.roster)
        self.sponsorship = Sponsorship(store)
        self.charity_accounts = CharityAccounts(store)
        self.volunteering = Volunteering(store)
        self.day = RaceDay(store, self.roster, local_files, computer)
        self.backups = RaceBackups(store, self.day, local_files, computer, store_at)

    @property
    def location(self) -> str:
        """The race's file or its server's address, without any password."""
        return str(self._store)

    @property
    def has_race(self) -> bool:
        """Whether a race has been created at this location."""
        return self._store.has_race

    @property
    def revision(self) -> int:
        """A counter that goes up with every change to the race, at whichever desk it is made."""
        with self._store.reading() as work:
            return work.revision

    def create_sample(self) -> None:
        """Create an invented race here, to try things on (R10)."""
        create_sample(self._store, self.today())

    def importer(self, import_type: ImportType, source: SheetSource) -> Importer:
        """Prepare the import of one file, which can then be previewed and run."""
        return Importer(self._store, import_type, source)

    def unresolved(self) -> UnresolvedCounts:
        """Count what may yet change the results."""
        recorder = FinishRecorder(self.day.line_session, self._main_time_source())
        return UnresolvedCounts(
            flagged=len(recorder.flagged_rows()),
            unpaired=abs(len(recorder.pairing.taps) - len(recorder.pairing.bibs)),
            conflicts=len(self.timekeeping.conflicts()),
            on_the_course=len(self.attendance.on_the_course()),
        )

    def certificates(self, progress: Progress = ignore_progress) -> list[Certificate]:
        """Word everyone's certificate: finishers in order, other runners, then volunteers (R9)."""
        writer = CertificateWriter(self.settings.print_settings())
        return [
            *writer.for_runners(self.roster.refresh(progress).results),
            *writer.for_volunteers(self.volunteering.rota()),
        ]

    def _main_time_source(self) -> TimeSource:
        """Choose the tapped lists, unless the race was timed by an imported stopwatch alone."""
        line = self.day.line_session.line
        has_imported_lists = len(line.pairing(TimeSource.STOPWATCH)) > 0
        if has_imported_lists and not line.pairing(TimeSource.TAPPED).taps:
            return TimeSource.STOPWATCH
        return TimeSource.TAPPED
