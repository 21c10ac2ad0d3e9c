"""One desk's own copy of the finish line, which goes on working without the database."""

from collections import deque
from collections.abc import Mapping, Sequence
from threading import Lock
from uuid import uuid4

from clubroom.common.domain.errors import ClubroomError, PasswordError, StorageError
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.controller.timing.entry_cache import EntryCache
from clubroom.race.controller.timing.log_synchroniser import LogSynchroniser, LogUpdate
from clubroom.race.controller.timing.ports import LogFiles
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.finish_line import FinishLine, LogEntry
from clubroom.race.model.timing.marks import Change, Mark
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.waves import StartTimes, Wave

# A burst of taps brings a burst of exchanges, which need not each check the clock and the entries.
_MILLISECONDS_BETWEEN_REFRESHES = 400


class FinishLineSession:
    """The finish line as one desk sees it: the stored log, then its own unsent changes (R2, R10).

    `record` writes a change to this computer's journal, and shows it at once. `exchange` sends the
    journal's changes and fetches other desks', and `apply_updates` then shows those. Only
    `exchange` waits for the database, and it alone may be called from another thread.
    """

    def __init__(
        self,
        synchroniser: LogSynchroniser,
        entry_cache: EntryCache,
        clock: RaceClock,
        files: LogFiles,
        desk_name: str,
    ) -> None:
        self.clock = clock
        self._synchroniser = synchroniser
        self._entry_cache = entry_cache
        self._journal = files.journal
        self._mirror = files.mirror
        self._desk_name = desk_name

        # Start from what this computer remembers, in case the database is out of reach.
        self._own_changes = self._journal.read()
        self._own_ids = {change.id for change in self._own_changes}
        self._line = FinishLine(self._mirror.read())
        self._stored_count = len(self._line.log)
        for change in self._own_changes:
            if not self._line.has(change):
                self._line.apply(change)

        # These belong to `exchange`.
        self._exchange_lock = Lock()
        self._updates: deque[LogUpdate] = deque()
        self._refreshed_at = 0
        self._exchange_error: ClubroomError | None = None

        self._unjournalled: deque[Change] = deque()
        self._journal_warning: str | None = None
        self._ids_awaiting_storage: set[str] = set()
        self._overtaken_warning: str | None = None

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
    def waves(self) -> Sequence[Wave]:
        return self._entry_cache.waves

    @property
    def starts(self) -> StartTimes:
        """The waves' rules and their starts, with any that this desk has not yet sent."""
        return StartTimes(self._entry_cache.waves, self._line.guns.values())

    @property
    def waiting(self) -> int:
        """How many of this desk's changes are not yet in the database."""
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
        if not self._unjournalled:
            return []
        unsent_ids = {entry.change.id for entry in self._line.log[self._stored_count :]}
        return [change for change in self._unjournalled if change.id in unsent_ids]

    @property
    def warnings(self) -> list[str]:
        """What the operator should know about the journal, the clock and overtaken mends."""
        possible = [self._journal_warning, self._overtaken_warning, self.clock.warning]
        return [warning for warning in possible if warning] + self._journal.warnings

    def is_own(self, change: Change) -> bool:
        """Whether a change was made on this computer."""
        return change.id in self._own_ids

    def record(
        self,
        words: str,
        removed: Sequence[Mark] = (),
        added: Sequence[Mark] = (),
        reverses: Change | None = None,
    ) -> Change:
        """Make a change, which is in the journal before anyone can see it.

        If the journal can't be written, the change is made all the same and is `at_risk`.
        """
        if not self._line.fits(removed, added):
            raise ClubroomError("That has been changed since.", "Look again, and mend it by hand.")
        change = Change(
            id=uuid4().hex,
            moment=self.clock.now(),
            desk=self._desk_name,
            words=words,
            removed=tuple(removed),
            added=tuple(added),
            reverses=reverses.id if reverses else None,
        )
        # Taps and numbers go on unthinkingly, but a mend shows that the operator has looked.
        if removed or not added:
            self._overtaken_warning = None
        self._add_own_change(change)
        return change

    def take_over(self, files: LogFiles) -> None:
        """Adopt the changes that this computer never got to send to the race's earlier location.

        If that location's log went further than this one, it is a separate copy, such as a
        rehearsal, and nothing is taken.
        """
        their_log = files.mirror.read()
        if their_log and not self._line.has(their_log[-1]):
            return
        sent_ids = {change.id for change in their_log}
        for change in files.journal.read():
            if change.id not in sent_ids and not self._line.has(change):
                self._add_own_change(change)

    def exchange(self) -> None:
        """Send this desk's new changes and fetch other desks'. A failure shows in `trouble`."""
        with self._exchange_lock:
            try:
                update = self._synchroniser.exchange(self._own_changes)
                self._updates.append(update)
                self._mirror.add_missing(update.changes)
                self._refresh_clock_and_entries()
                self._exchange_error = None
            except ClubroomError as error:
                self._exchange_error = error

    def apply_updates(self) -> None:
        """Show what `exchange` has fetched, with this desk's unsent changes after it."""
        while self._updates:
            update = self._updates.popleft()
            if not update.changes and update.start >= self._stored_count:
                continue
            for displaced in self._line.rebase(update.start, update.changes):
                if self.is_own(displaced):
                    self._line.apply(displaced)
            self._stored_count = update.start + len(update.changes)
            self._warn_of_overtaken_changes(self._line.log[update.start : self._stored_count])

    def catch_up(self) -> None:
        """Exchange changes with the database, and show the result, on this thread."""
        self.exchange()
        self.apply_updates()

    def _add_own_change(self, change: Change) -> None:
        self._unjournalled.append(change)
        self._write_journal()
        self._own_changes.append(change)
        self._own_ids.add(change.id)
        self._ids_awaiting_storage.add(change.id)
        self._line.apply(change)

    def _write_journal(self) -> None:
        """Write the newest change, after any that the journal has refused before."""
        try:
            while self._unjournalled:
                self._journal.append(self._unjournalled[0])
                self._unjournalled.popleft()
            self._journal_warning = None
        except StorageError as error:
            self._journal_warning = str(error)

    def _refresh_clock_and_entries(self) -> None:
        if abs(self.clock.now() - self._refreshed_at) < _MILLISECONDS_BETWEEN_REFRESHES:
            return
        last_change_at = self._own_changes[-1].moment if self._own_changes else None
        self.clock.agree_with(self._synchroniser.store, last_change_at)
        self._entry_cache.refresh()
        self._refreshed_at = self.clock.now()

    def _warn_of_overtaken_changes(self, newly_stored: Sequence[LogEntry]) -> None:
        """Warn of a change of this desk's that no longer fitted when it reached the stored log."""
        for entry in newly_stored:
            change = entry.change
            if change.id in self._ids_awaiting_storage and not entry.is_applied:
                self._overtaken_warning = f"Another desk got there first. Not done: {change.words}."
            self._ids_awaiting_storage.discard(change.id)
