"""The object through which the web server reaches all the use cases of phones."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.background.repeating import JobStarter, RepeatingJob
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.phones.access import PhoneAccess
from clubroom.race.controller.phones.directory import PhoneDirectory
from clubroom.race.controller.phones.finish_line import PhoneFinishLine
from clubroom.race.controller.phones.gate import PhoneGate
from clubroom.race.controller.phones.stored_actions import StoredActions
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.race_day import RaceDay
from clubroom.race.model.checkpoints.checkpoint import checkpoint_key
from clubroom.race.model.events.event import Event
from clubroom.race.model.phones.access import Job, Phone
from clubroom.race.model.phones.actions import Action, Verdicts
from clubroom.race.model.race import Race

_SECONDS_BETWEEN_EXCHANGES = 0.3
_SECONDS_BETWEEN_SAVES_OF_NEWS = 1
_SECONDS_TO_WAIT_FOR_A_JOB = 2


class PhoneService:
    """The facade over what phones can do with one race (R10).

    Between `start` and `stop` it sends the finish line's journal, and saves news of the phones.
    If the race has been open on this computer, making one needs no database.
    """

    def __init__(self, store: RaceStore, roster: Roster, day: RaceDay, access: PhoneAccess) -> None:
        self._store = store
        self.race_id = day.race_id
        self._session = day.line_session
        self._access = access
        self.gate = PhoneGate(access, day.clock)
        self.finish_line = PhoneFinishLine(self._session)
        self.directory = PhoneDirectory(store, roster)
        self._stored_actions = StoredActions(store, day.clock)
        self._jobs: list[RepeatingJob] = []
        self._race_name = "Race"
        self._events: Sequence[Event] = ()
        self._former_names: dict[str, list[str]] = {}
        self._warning: str | None = None
        self._read_race()

    @property
    def race_name(self) -> str:
        """The race's name as last read, so that greeting a phone never waits for the database."""
        return self._race_name

    def former_names_of(self, checkpoint: str | None) -> list[str]:
        """List what a checkpoint has been called, as last read."""
        return [
            former
            for former, names in self._former_names.items()
            if checkpoint_key(checkpoint or "") in map(checkpoint_key, names)
        ]

    def race(self) -> Race:
        """Read the race, with its date and events."""
        with self._store.reading() as work:
            return work.settings.race()

    def now(self) -> int:
        """Read the race clock, which takes no lock."""
        return self._session.clock.now()

    def perform(self, phone: Phone, actions: Mapping[str, Action]) -> Verdicts:
        """Apply each of a phone's actions exactly once and in order, or refuse it.

        The phone should send again any that has no verdict, or all after a `StorageError`.
        """
        if not actions:  # A heartbeat need not wait for other phones.
            return {}
        if phone.job is Job.FINISH:
            return self.finish_line.perform(phone, actions)
        return self._stored_actions.perform(phone, actions)

    def start(self, start_job: JobStarter) -> None:
        """Start the background work."""
        self._jobs = [
            start_job(self.exchange, _SECONDS_BETWEEN_EXCHANGES),
            start_job(self._save_news, _SECONDS_BETWEEN_SAVES_OF_NEWS),
        ]

    def exchange(self) -> None:
        """Send the finish line's new changes to the database, and fetch other desks'."""
        self._session.exchange()
        self._read_race()

    def poll(self) -> str | None:
        """Raise any fault from the background work, and tell what is holding it up, if anything."""
        for job in self._jobs:
            job.raise_any_error()
        return self._session.trouble or self._warning

    def stop(self, start_job: JobStarter) -> None:
        """End the background work, after one last brief try at sending the journal."""
        for job in self._jobs:
            job.stop(_SECONDS_TO_WAIT_FOR_A_JOB)
        self._save_news()
        # On a thread, so that a database which does not answer can't keep the program open.
        start_job(self.exchange, _SECONDS_BETWEEN_EXCHANGES).stop(_SECONDS_TO_WAIT_FOR_A_JOB)

    def _read_race(self) -> None:
        if self._session.trouble is None:
            with suppress(StorageError):  # The next exchange will say what is wrong.
                race = self.race()
                self._race_name = race.name
                if race.events != self._events:
                    self._access.codes()  # A code must follow a renaming before its name is reused.
                    self._former_names = self._access.former_names()
                    self._events = race.events

    def _save_news(self) -> None:
        try:
            self.gate.save_news()
            self._warning = None
        except StorageError as error:
            self._warning = str(error)
