"""The entries and waves that the finish line needs, kept in memory and on this computer."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.ports import SavedEntries, StoredValue
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.attendance import absences_by_number
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.wave_summary import WaveSummary
from clubroom.race.model.timing.waves import StartTimes, Wave


class EntryCache:
    """A copy of the entries and waves, so that naming a finisher never waits for the database.

    Those of a race on a server are kept in `file` too, for a restart while it is out of reach.
    """

    def __init__(self, store: RaceStore, roster: Roster, file: StoredValue[SavedEntries]) -> None:
        self._store = store
        self._roster = roster
        self._file = file
        self._last_seen: object = None
        self._known: SavedEntries | None = None
        self._started_apart: Sequence[Event] = ()
        self._summaries: Sequence[WaveSummary] = WaveSummary.all_from((), (), ())

    @property
    def entries(self) -> Mapping[str, Entry] | None:
        """The entries by their numbers as text, or None until they have been read."""
        return self._known.entries if self._known else None

    @property
    def waves(self) -> Sequence[Wave]:
        return self._known.waves if self._known else ()

    @property
    def absences(self) -> Mapping[str, NonFinishReason]:
        """The numbers that are on record as not coming to the finish, each with its reason."""
        return self._known.absences if self._known else {}

    @property
    def events(self) -> Sequence[Event]:
        return self._known.events if self._known else ()

    @property
    def summaries(self) -> Sequence[WaveSummary]:
        """Every start that the events, the rules and the entries call for."""
        return self._summaries

    def refresh(self) -> None:
        """Read the entries and waves again, if any has changed."""
        with self._store.reading() as work:
            waves = work.timing.waves()
            events = work.settings.race().events
            started_apart = work.timing.starts().events_started_apart(events)
            seen = (work.entries.last_changes(), waves, events, started_apart)
        if seen == self._last_seen:
            return
        runners = self._roster.refresh().runners
        entries = {str(runner.number): runner.details for runner in runners}
        known = SavedEntries(entries, absences_by_number(runners), waves, events)
        self._last_seen = seen
        # A check-in or a typed time changes nothing here.
        if known == self._known and started_apart == self._started_apart:
            return
        self._take(known, started_apart)
        if self._store.is_server:
            with suppress(StorageError):  # It is only a spare.
                self._file.update(lambda _: known)

    def fall_back_on_file(self) -> None:
        """Use the entries that were saved, unless some have been read already."""
        if self._known is None:
            with suppress(StorageError):
                if saved := self._file.read():
                    self._take(saved, StartTimes().events_started_apart(saved.events))

    def _take(self, known: SavedEntries, started_apart: Sequence[Event]) -> None:
        entries = list(known.entries.values())
        self._summaries = WaveSummary.all_from(known.waves, entries, started_apart)
        self._started_apart = started_apart
        self._known = known
