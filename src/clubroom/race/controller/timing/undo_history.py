"""Undoing and redoing changes at the finish line."""

from collections.abc import Iterator

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.finish_line import LogEntry
from clubroom.race.model.timing.marks import Change
from clubroom.race.model.timing.outcome import TimeSource


class UndoHistory:
    """The use cases that undo and redo changes at the finish line (R2).

    Nothing leaves the log. An undo is recorded as another change, which removes what the first
    added and adds what it removed, so that desks can merge their logs.
    """

    def __init__(self, session: FinishLineSession) -> None:
        self._session = session
        self._line = session.line

    def undo(self, source: TimeSource = TimeSource.TAPPED) -> Change:
        """Take back this desk's latest change to one source's lists that still stands."""
        for entry in self._own_entries_in_force(source):
            if not entry.is_undo:
                return self.reverse(entry.serial)
        raise ClubroomError("There is nothing to undo.", "The log has other desks' changes.")

    def redo(self, source: TimeSource = TimeSource.TAPPED) -> Change:
        """Take back this desk's latest undo, unless it has made a fresh change since."""
        for entry in self._own_entries_in_force(source):
            if entry.is_undo:
                return self.reverse(entry.serial)
            if not entry.change.reverses:
                break
        raise ClubroomError("There is nothing to redo.", "Only what was just undone can be.")

    def reverse(self, serial: int) -> Change:
        """Take back any desk's change by its number in the log, unless it has been built on."""
        if not 0 < serial <= len(self._line.log):
            raise ClubroomError(f"There is no change {serial}.", "Choose one from the log.")
        entry = self._line.log[serial - 1]
        if not self._line.is_in_force(entry):
            raise ClubroomError(f"Change {serial} is not in force.", "Choose another.")
        change = entry.change
        verb = "Redid" if entry.is_undo else "Undid"
        original = self._line.original_of(change)
        words = f"{verb}: {original.words}"
        kind = original.kind if entry.is_undo and original.is_cut_off else None
        return self._session.record(
            words, removed=change.added, added=change.removed, reverses=change, kind=kind
        )

    def _own_entries_in_force(self, source: TimeSource) -> Iterator[LogEntry]:
        """Go through this desk's standing changes to one source's lists, latest first."""
        for entry in reversed(self._line.log):
            is_own = self._session.is_own(entry.change)
            if is_own and self._line.is_in_force(entry) and entry.change.changes_lists_of(source):
                yield entry
