"""Exchanging the finish line's changes between one desk and the database."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.marks import Change


class LogUpdate(NamedTuple):
    """A piece of the stored log: the changes that follow its first `start` entries.

    One that starts at 0 takes the place of all that a desk knew before.
    """

    start: int
    changes: Sequence[Change]


class LogSynchroniser:
    """The sender of one desk's changes to the stored log, and the fetcher of all others' (R10).

    It stores each change exactly once, however often it is offered. It keeps its own copy of the
    finish line as stored, from which it works out the crossings and starts that results read.
    """

    def __init__(self, store: RaceStore, race_id: str) -> None:
        self.store = store
        self._race_id = race_id
        self._stored_line = FinishLine()
        self._own_changes_sent = 0
        self._entries_returned = 0

    def exchange(self, own_changes: Sequence[Change]) -> LogUpdate:
        """Store the desk's changes that the log lacks, and return what is new in it.

        `own_changes` must only ever grow. If this raises, calling it again does what was left.
        """
        count = len(own_changes)  # Another thread may add more meanwhile.
        with self.store.reading() as work:  # A long log is read without holding up other desks.
            self._fetch(work)
        if self._unstored(own_changes, count):
            self._send(own_changes, count)
        self._own_changes_sent = count

        new_entries = self._stored_line.log[self._entries_returned :]
        update = LogUpdate(self._entries_returned, [entry.change for entry in new_entries])
        self._entries_returned = len(self._stored_line.log)
        return update

    def _send(self, own_changes: Sequence[Change], count: int) -> None:
        length_before = None
        try:
            with self.store.changing() as work:
                self._fetch(work)
                length_before = len(self._stored_line.log)
                self._append(work, self._unstored(own_changes, count))
        except BaseException:
            # If the commit went through after all, the next fetch will bring the changes back.
            if length_before is not None:
                self._stored_line.retract(length_before)
            raise

    def _append(self, work: UnitOfWork, changes: Sequence[Change]) -> None:
        """Add changes to the log, and store the crossings and starts that follow from them."""
        if not changes:
            return
        line = self._stored_line
        work.finish_log.append(changes, first_serial=len(line.log) + 1)
        entries = [line.apply(change) for change in changes]
        applied = [entry.change for entry in entries if entry.is_applied]
        work.finish_log.update_crossings(line.crossings_after(applied))
        if any(change.changes_a_start for change in applied):
            work.timing.replace_guns(line.guns.values())

    def _unstored(self, own_changes: Sequence[Change], count: int) -> list[Change]:
        """List, once each, those of the first `count` changes that are not in the stored log."""
        not_yet_sent = own_changes[self._own_changes_sent : count]
        by_id = {change.id: change for change in not_yet_sent if not self._stored_line.has(change)}
        return list(by_id.values())

    def _fetch(self, work: UnitOfWork) -> None:
        """Bring the copy of the stored finish line up to date."""
        if work.settings.race_id() != self._race_id:
            raise StorageError(f"{self.store} now holds another race.", "Open it afresh.")
        log = self._stored_line.log
        # The last known change is read again, to check that this is still the same log.
        changes = work.finish_log.changes_from(len(log))
        if log and changes and changes[0] == log[-1].change:
            del changes[0]
        elif log:  # An older copy of the database has taken its place, so begin again.
            self._stored_line.retract(0)
            self._own_changes_sent = 0
            self._entries_returned = 0
            changes = work.finish_log.changes_from(0)
        for change in changes:
            self._stored_line.apply(change)
