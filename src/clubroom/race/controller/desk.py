"""The one way in to a race's use cases."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.progress import Progress, ignore_progress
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
from clubroom.race.controller.timing.marshalling import Marshalling
from clubroom.race.controller.timing.race_day import RaceDay
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.timekeeping import Timekeeping
from clubroom.race.controller.volunteers.volunteering import Volunteering
from clubroom.race.model.results.certificate import Certificate, CertificateWriter
from clubroom.race.model.timing.outcome import TimeSource


class UnresolvedCounts(NamedTuple):
    """How many of each thing may yet change the results."""

    flagged: int
    unpaired: int
    conflicts: int
    on_the_course: int


class RaceDesk:
    """Each of its parts serves one job on the race's team."""

    def __init__(
        self,
        store: RaceStore,
        today: Callable[[], date],
        day_for: Callable[[RaceStore, Roster], RaceDay],
    ) -> None:
        self._store = store
        self._today = today
        self.settings = RaceSettings(store)
        self.roster = Roster(store)
        self.registration = Registration(store, self.roster)
        self.timekeeping = Timekeeping(store)
        self.sponsorship = Sponsorship(store, today)
        self.charity_accounts = CharityAccounts(store, today)
        self.volunteering = Volunteering(store)
        self.marshalling = Marshalling(store, self.roster)
        self.prizegiving = Prizegiving(store, self.roster)
        self.day = day_for(store, self.roster)

    @property
    def location(self) -> str:
        """Without any password."""
        return str(self._store)

    @property
    def has_race(self) -> bool:
        return self._store.has_race

    @property
    def revision(self) -> int:
        """Goes up with every change, wherever it is made."""
        with self._store.reading() as work:
            return work.revision

    def create_sample(self) -> None:
        create_sample(self._store, self._today())

    def importer(self, kind: ImportType, source: SheetSource) -> Importer:
        return Importer(self._store, kind, source)

    def unresolved(self) -> UnresolvedCounts:
        line = self.day.finish.line
        is_by_stopwatch = line.pairing(TimeSource.STOPWATCH) and not line.pairing().taps
        recorder = FinishRecorder(
            self.day.finish, TimeSource.STOPWATCH if is_by_stopwatch else TimeSource.TAPPED
        )
        return UnresolvedCounts(
            len(recorder.flagged_rows()),
            abs(len(recorder.pairing.taps) - len(recorder.pairing.bibs)),
            len(self.timekeeping.conflicts()),
            len(self.marshalling.on_the_course()),
        )

    def certificates(self, progress: Progress = ignore_progress) -> list[Certificate]:
        """Everyone's: finishers in order, the other runners, and then the volunteers (R9)."""
        certifier = CertificateWriter(self.settings.print_settings())
        return [
            *certifier.for_runners(self.roster.refresh(progress).results),
            *certifier.for_volunteers(self.volunteering.rota()),
        ]
