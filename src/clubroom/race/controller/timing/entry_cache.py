"""The entries and waves that the finish line needs, kept in memory."""

from collections.abc import Mapping, Sequence

from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.waves import Wave

_REASONS_NOT_TO_ARRIVE = (NonFinishReason.DID_NOT_START, NonFinishReason.DID_NOT_FINISH)


class EntryCache:
    """A copy of the entries and waves, so that naming a finisher never waits for the database."""

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster
        self._fingerprint: object = None
        self._entries: Mapping[str, Entry] | None = None
        self._waves: Sequence[Wave] = ()
        self._absences: Mapping[str, NonFinishReason] = {}

    @property
    def entries(self) -> Mapping[str, Entry] | None:
        """The entries by their numbers as text, or None until they have been read."""
        return self._entries

    @property
    def waves(self) -> Sequence[Wave]:
        return self._waves

    @property
    def absences(self) -> Mapping[str, NonFinishReason]:
        """The numbers that are on record as not coming to the finish, each with its reason."""
        return self._absences

    def refresh(self) -> None:
        """Read the waves again, and the entries too if any has changed."""
        with self._store.reading() as work:
            self._waves = work.timing.waves()
            fingerprint = work.entries.fingerprint()
        if fingerprint == self._fingerprint:
            return
        runners = self._roster.refresh().runners
        self._absences = {
            str(runner.number): runner.outcome.reason
            for runner in runners
            if runner.outcome.reason in _REASONS_NOT_TO_ARRIVE
        }
        self._entries = {str(runner.number): runner.details for runner in runners}
        self._fingerprint = fingerprint
