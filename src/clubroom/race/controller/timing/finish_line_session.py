"""One desk's own copy of the finish line, which goes on working without the database."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import Lock
from uuid import uuid4

from clubroom.common.domain.errors import ClubroomError, PasswordError
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.controller.timing.desk_log import DeskLog
from clubroom.race.controller.timing.entry_cache import EntryCache
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.marks import Change, ChangeKind, Mark
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.wave_summary import WaveSummary
from clubroom.race.model.timing.waves import StartTimes

# A burst of taps brings a burst of exchanges, which need not each check the clock and the entries.
_MILLISECONDS_BETWEEN_REFRESHES = 400
_MILLISECONDS_OF_LONGEST_RACE = 12 * 3_600_000


class FinishLineSession:
    """The finish line as one desk sees it: the stored log, then its own unsent changes (R2, R10).

    `record` writes a change to this computer's journal, and shows it at once. `exchange` sends the
    journal's changes and fetches other desks', and `apply_updates` then shows those. Only
    `exchange` waits for the database, and it alone may be called from another thread.
    """

    def __init__(
        self,
        store: RaceStore,
        log: DeskLog,
        entry_cache: EntryCache,
        clock: RaceClock,
    ) -> None:
        self.log = log
        self.clock = clock
        self._store = store
        self._entry_cache = entry_cache

        # Start from what this computer remembers, in case the database is out of reach.
        self._line = FinishLine(log.last_seen())
        self._stored_count = len(self._line.log)
        self._own_count_shown = 0
        self._show_new_own_changes()

        # These belong to `exchange`.
        self._exchange_lock = Lock()
        self._refreshed_at = 0
        self._exchange_error: ClubroomError | None = None

    @property
    def line(self) -> FinishLine:
        return self._line

    @property
    def entries(self) -> Mapping[str, Entry] | None:
        """The entries by their numbers as text, or None until they have been read."""
        return self._entry_cache.entries

    @property
    def absences(self) -> Mapping[str, NonFinishReason]:
        """The numbers that are on record as not coming to the finish, each with its reason."""
        return self._entry_cache.absences

    @property
    def events(self) -> Sequence[Event]:
        return self._entry_cache.events

    @property
    def waves(self) -> Sequence[WaveSummary]:
        """Every start that can be made, as last read. It needs no database."""
        return self._entry_cache.summaries

    @property
    def starts(self) -> StartTimes:
        """The waves' rules and their starts, with any that this desk has not yet sent."""
        return StartTimes(self._entry_cache.waves, self._line.guns.values())

    @property
    def is_running(self) -> bool:
        """Whether a start was so recent that finishers may still be arriving."""
        now = self.clock.now()
        guns = self._line.guns.values()
        return any(0 <= now - gun.moment < _MILLISECONDS_OF_LONGEST_RACE for gun in guns)

    @property
    def stored_count(self) -> int:
        """How many of the changes that this line shows are in the database."""
        return self._stored_count

    @property
    def waiting(self) -> int:
        """How many of the changes that this line shows are not yet in the database."""
        return len(self._line.log) - self._stored_count

    @property
    def trouble(self) -> str | None:
        """Why the latest exchange with the database failed, if it did."""
        return str(self._exchange_error) if self._exchange_error else None

    @property
    def needs_password(self) -> bool:
        return isinstance(self._exchange_error, PasswordError)

    @property
    def at_risk(self) -> list[Change]:
        """The changes that only memory holds, as neither the journal nor the database took them."""
        unjournalled = self.log.own.unjournalled
        if not unjournalled:
            return []
        unsent_ids = {entry.change.id for entry in self._line.log[self._stored_count :]}
        return [change for change in unjournalled if change.id in unsent_ids]

    def is_own(self, change: Change) -> bool:
        """Whether a change was made at this desk. A phone that it serves is another desk."""
        return self.log.is_own(change) and not change.is_from_phone

    def record(
        self,
        words: str,
        removed: Sequence[Mark] = (),
        added: Sequence[Mark] = (),
        reverses: Change | None = None,
        kind: ChangeKind | None = None,
        known_entries: int | None = None,
    ) -> Change:
        """Make a change, which is in the journal before anyone can see it.

        If the journal can't be written, the change is made all the same and is `at_risk`.
        """
        if not self._line.fits(removed, added):
            raise ClubroomError("That has been changed since.", "Look again, and mend it by hand.")
        cut_off = self._line.latest_cut_off
        change = Change(
            id=uuid4().hex,
            moment=self.clock.now(),
            desk=self.log.desk.name,
            words=words,
            removed=tuple(removed),
            added=tuple(added),
            reverses=reverses.id if reverses else None,
            kind=kind,
            desk_id=self.log.desk.id,
            race_date=self.log.notebook.note.race_date,
            known_cut_off=cut_off.id if cut_off else None,
            known_entries=known_entries,
        )
        previous = self.log.own.latest
        self.log.own.add(change)
        self._line.apply(change)
        if self._line.first_start is change:
            self.clock.note_own_start(change)
        elif previous and self._line.guns and self._line.has(previous):
            self.clock.note_change(change, previous)
        return change

    @contextmanager
    def adopting(self) -> Iterator[Callable[[Change], None]]:
        """Give a function that takes a phone's change into the line.

        All are journalled in one write as the block ends, and nobody may be shown them until then.
        """
        adopted: list[Change] = []

        def adopt(change: Change) -> None:
            adopted.append(change)
            self._line.apply(change)

        try:
            yield adopt
        finally:
            self.log.own.add(*adopted)

    def exchange(self) -> None:
        """Send this desk's new changes and fetch other desks'. A failure shows in `trouble`."""
        with self._exchange_lock:
            self.log.exchange()
            error = self.log.error
            if error is None:
                try:
                    self._refresh_clock_and_entries()
                except ClubroomError as refresh_error:
                    error = refresh_error
            if error:
                self._entry_cache.fall_back_on_file()
            self._exchange_error = error

    def apply_updates(self) -> None:
        """Show what `exchange` has fetched, with this desk's unsent changes after it."""
        for update in self.log.take_updates():
            for displaced in self._line.rebase(update.start, update.changes):
                if self.log.own.has(displaced) and self.log.belongs(displaced):
                    self._line.apply(displaced)
            self._stored_count = update.start + len(update.changes)
        self._show_new_own_changes()

    def catch_up(self) -> None:
        """Exchange changes with the database, and show the result, on this thread."""
        self.exchange()
        self.apply_updates()

    def _show_new_own_changes(self) -> None:
        """Show the journal's unsent changes, which another program here may have added to."""
        new_changes = self.log.own.all[self._own_count_shown :]
        self._own_count_shown += len(new_changes)
        for change in new_changes:
            if not self._line.has(change) and self.log.belongs(change):
                self._line.apply(change)

    def _refresh_clock_and_entries(self) -> None:
        if abs(self.clock.now() - self._refreshed_at) < _MILLISECONDS_BETWEEN_REFRESHES:
            return
        self.log.check_clock(self._store)
        self._entry_cache.refresh()
        self._refreshed_at = self.clock.now()
