"""What the finish line must know of the rest of the race."""

from collections.abc import Mapping, Sequence

from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.waves import Wave

_MILLISECONDS_BETWEEN_LOOKS = 400


class EntryCache:
    """Keeps the clock, the entries and the waves to hand, so that a tap need ask for nothing."""

    def __init__(self, store: RaceStore, roster: Roster, clock: RaceClock) -> None:
        self.clock = clock
        self._store = store
        self._roster = roster
        self._looked_at = 0
        self._entries_state: object = None
        self._entries: Mapping[str, Entry] | None = None
        self._waves: Sequence[Wave] = ()
        self._absences: Mapping[str, NonFinishReason] = {}

    @property
    def entries(self) -> Mapping[str, Entry] | None:
        return self._entries

    @property
    def waves(self) -> Sequence[Wave]:
        return self._waves

    @property
    def absences(self) -> Mapping[str, NonFinishReason]:
        """The numbers that are on record as not coming to the finish."""
        return self._absences

    def look_around(self, recorded_at: int | None) -> None:
        """`recorded_at` is when this desk last made a change."""
        if abs(self.clock.now() - self._looked_at) < _MILLISECONDS_BETWEEN_LOOKS:
            return
        self.clock.agree_with(self._store, recorded_at)
        with self._store.reading() as work:
            self._waves, state = work.timing.waves(), work.entries.fingerprint()
        if state != self._entries_state:
            runners = self._roster.refresh().runners
            self._absences = {
                str(each.number): reason
                for each in runners
                if (reason := each.outcome.reason) and reason is not NonFinishReason.DISQUALIFIED
            }
            self._entries = {str(each.number): each.details for each in runners}
            self._entries_state = state
        self._looked_at = self.clock.now()
