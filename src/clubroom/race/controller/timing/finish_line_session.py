"""The finish line as one desk has it."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import filterfalse
from threading import Lock
from uuid import uuid4

from clubroom.common.domain.errors import ClubroomError, PasswordError, StorageError
from clubroom.race.controller.timing.entry_cache import EntryCache
from clubroom.race.controller.timing.log_synchroniser import LogSynchroniser, LogUpdate
from clubroom.race.controller.timing.ports import Journal, LogMirror
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.finish_line import FinishLine, LogEntry
from clubroom.race.model.timing.marks import Change, Mark
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.waves import StartTimes, Wave


class FinishLineSession:
    """The stored log, and after it this desk's changes that are still on their way (R2, R10).

    Only `exchange` waits for the database, and it alone may be called from another thread.
    """

    def __init__(
        self,
        courier: LogSynchroniser,
        lookout: EntryCache,
        journal: Journal,
        mirror: LogMirror,
        desk: str,
    ) -> None:
        self.clock = lookout.clock
        self._courier = courier
        self._lookout = lookout
        self._journal = journal
        self._desk = desk
        self._own = journal.read()
        self._own_ids = {each.id for each in self._own}
        self._mirror = mirror
        self._line = FinishLine(mirror.read())
        self._stored = len(self._line.log)
        for change in filterfalse(self._line.has, self._own):
            self._line.apply(change)
        self._awaited: set[str] = set()
        self._deliveries: deque[LogUpdate] = deque()
        self._exchanging = Lock()
        self._trouble: ClubroomError | None = None
        self._unwritten: deque[Change] = deque()
        self._journal_trouble: str | None = None
        self._overtaken: str | None = None

    @property
    def line(self) -> FinishLine:
        return self._line

    @property
    def entries(self) -> Mapping[str, Entry] | None:
        """By number, once they have been read."""
        return self._lookout.entries

    @property
    def absences(self) -> Mapping[str, NonFinishReason]:
        return self._lookout.absences

    @property
    def waves(self) -> Sequence[Wave]:
        return self._lookout.waves

    @property
    def starts(self) -> StartTimes:
        return StartTimes(self._lookout.waves, self._line.guns.values())

    @property
    def waiting(self) -> int:
        """How many changes are not yet in the database."""
        return len(self._line.log) - self._stored

    @property
    def trouble(self) -> str | None:
        """Why the latest exchange failed, if it did."""
        return str(self._trouble) if self._trouble else None

    @property
    def needs_password(self) -> bool:
        return isinstance(self._trouble, PasswordError)

    @property
    def at_risk(self) -> list[Change]:
        """Those that neither the journal nor the database would take, and only memory holds."""
        waiting = {each.change.id for each in self._line.log[self._stored :] if self._unwritten}
        return [each for each in self._unwritten if each.id in waiting]

    @property
    def warnings(self) -> list[str]:
        troubles = self._journal_trouble, self._overtaken, self.clock.warning
        return [*filter(None, troubles), *self._journal.warnings]

    def is_own(self, change: Change) -> bool:
        return change.id in self._own_ids

    def record(
        self,
        words: str,
        removed: Sequence[Mark] = (),
        added: Sequence[Mark] = (),
        reverses: Change | None = None,
    ) -> Change:
        """It is in the journal before anyone can see it. If that fails, it is kept all the same."""
        if not self._line.fits(removed, added):
            raise ClubroomError("That has been changed since.", "Look again, and mend it by hand.")
        about = uuid4().hex, self.clock.now(), self._desk, words
        change = Change(*about, tuple(removed), tuple(added), reverses.id if reverses else None)
        self._overtaken = self._overtaken if added and not removed else None
        self._keep(change)
        return change

    def take_over(self, log: Sequence[Change], journal: Sequence[Change]) -> None:
        """What was never sent to another address of this race, unless that was a separate copy."""
        if not log or self._line.has(log[-1]):
            sent = {each.id for each in log}
            for change in journal:
                if change.id not in sent and not self._line.has(change):
                    self._keep(change)

    def exchange(self) -> None:
        """Send what is new here and fetch what is new there, for `apply_updates` to bring in."""
        with self._exchanging:
            try:
                self._deliveries.append(delivery := self._courier.exchange(self._own))
                self._mirror.take_in(delivery.changes)
                self._lookout.look_around(self._own[-1].moment if self._own else None)
                self._trouble = None
            except ClubroomError as error:
                self._trouble = error

    def apply_updates(self) -> None:
        while self._deliveries:
            start, changes = self._deliveries.popleft()
            if changes or start < self._stored:
                for change in self._line.rebase(start, changes):
                    if self.is_own(change):
                        self._line.apply(change)
                self._stored = start + len(changes)
                self._note_the_overtaken(self._line.log[start : self._stored])

    def catch_up(self) -> None:
        self.exchange()
        self.apply_updates()

    def _keep(self, change: Change) -> None:
        self._unwritten.append(change)
        self._write_journal()
        self._own.append(change)
        self._own_ids.add(change.id)
        self._awaited.add(change.id)
        self._line.apply(change)

    def _write_journal(self) -> None:
        try:
            while self._unwritten:
                self._journal.append(self._unwritten[0])
                self._unwritten.popleft()
            self._journal_trouble = None
        except StorageError as error:
            self._journal_trouble = str(error)

    def _note_the_overtaken(self, stored: Sequence[LogEntry]) -> None:
        for _, change, is_applied, _ in stored:
            if change.id in self._awaited and not is_applied:
                self._overtaken = f"Another desk got there first. Not done: {change.words}."
            self._awaited.discard(change.id)
