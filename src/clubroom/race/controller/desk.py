"""The one way in to a race's use cases."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from clubroom.common.progress import Progress, unwatched
from clubroom.race.controller.day.marshalling import Marshalling
from clubroom.race.controller.day.prizegiving import Prizegiving
from clubroom.race.controller.day.race_day import RaceDay
from clubroom.race.controller.day.recorder import Recorder
from clubroom.race.controller.imports.importer import Importer
from clubroom.race.controller.imports.kind import Kind
from clubroom.race.controller.ports import RaceStore, SheetSource
from clubroom.race.controller.registration import Registration
from clubroom.race.controller.roster import Roster
from clubroom.race.controller.sample import create_sample
from clubroom.race.controller.settings import Settings
from clubroom.race.controller.sponsorship import Sponsorship
from clubroom.race.controller.timekeeping import Timekeeping
from clubroom.race.controller.treasury import Treasury
from clubroom.race.controller.volunteering import Volunteering
from clubroom.race.model.certificate import Certificate, Certifier
from clubroom.race.model.outcome import Source


class LooseEnds(NamedTuple):
    """How many of each thing may yet change the results."""

    flagged: int
    unpaired: int
    conflicts: int
    on_the_course: int


class Desk:
    """Each of its parts serves one job on the race's team."""

    def __init__(
        self,
        store: RaceStore,
        today: Callable[[], date],
        day_for: Callable[[RaceStore, Roster], RaceDay],
    ) -> None:
        self._store = store
        self._today = today
        self.settings = Settings(store)
        self.roster = Roster(store)
        self.registration = Registration(store, self.roster)
        self.timekeeping = Timekeeping(store)
        self.sponsorship = Sponsorship(store, today)
        self.treasury = Treasury(store, today)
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

    def importer(self, kind: Kind, source: SheetSource) -> Importer:
        return Importer(self._store, kind, source)

    def loose_ends(self) -> LooseEnds:
        line = self.day.finish.line
        is_by_stopwatch = line.pairing(Source.STOPWATCH) and not line.pairing().taps
        recorder = Recorder(self.day.finish, Source.STOPWATCH if is_by_stopwatch else Source.TAPPED)
        return LooseEnds(
            len(recorder.doubtful_rows()),
            abs(len(recorder.pairing.taps) - len(recorder.pairing.bibs)),
            len(self.timekeeping.conflicts()),
            len(self.marshalling.on_the_course()),
        )

    def certificates(self, progress: Progress = unwatched) -> list[Certificate]:
        """Everyone's: finishers in order, the other runners, and then the volunteers (R9)."""
        certifier = Certifier(self.settings.stationery())
        return [
            *certifier.for_runners(self.roster.refresh(progress).results),
            *certifier.for_volunteers(self.volunteering.rota()),
        ]
