"""The state of the finish line, which is worked out by applying its log of changes in order."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from clubroom.race.model.timing.marks import Change, Crossing, Gun, Mark
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.pairing import Pairing
from clubroom.race.model.timing.waves import StartTimes


class LogEntry(NamedTuple):
    """A change in its place in the finish line's log. Serial numbers count from 1.

    A change that no longer fitted when its turn came is logged but not applied. The undoing of an
    undo is a redo, for which `is_undo` is false.
    """

    serial: int
    change: Change
    is_applied: bool
    is_undo: bool


class FinishLine:
    """The starts, times and numbers at the finish line, with the log that made them (R2).

    The log only grows: an undo is recorded as another change, so that desks can merge their logs.
    The same changes in the same order give the same finish line at every desk.
    """

    def __init__(self, changes: Iterable[Change] = ()) -> None:
        tapped = Pairing(TimeSource.TAPPED)
        self._pairings = {
            TimeSource.TAPPED: tapped,
            TimeSource.STOPWATCH: Pairing(TimeSource.STOPWATCH, tapped),
        }
        self._guns: dict[str, Gun] = {}
        self._log: list[LogEntry] = []
        self._entries_by_id: dict[str, LogEntry] = {}
        self._times_reversed: Counter[str] = Counter()
        for change in changes:
            self.apply(change)

    @property
    def log(self) -> Sequence[LogEntry]:
        return self._log

    @property
    def guns(self) -> Mapping[str, Gun]:
        """The starts, by the `wave_key` of their waves."""
        return self._guns

    def pairing(self, source: TimeSource = TimeSource.TAPPED) -> Pairing:
        """Return the times and numbers that were tapped here, or those that were imported."""
        return self._pairings[source]

    def has(self, change: Change) -> bool:
        """Whether a change is in the log, applied or not."""
        return change.id in self._entries_by_id

    def is_reversed(self, change: Change) -> bool:
        """Whether a later change has taken this one back."""
        return self._times_reversed[change.id] > 0

    def is_in_force(self, entry: LogEntry) -> bool:
        """Whether a logged change was applied, and has not been taken back."""
        return entry.is_applied and not self.is_reversed(entry.change)

    def original_of(self, change: Change) -> Change:
        """Follow a chain of undos and redos back to the change that they are all about."""
        while change.reverses in self._entries_by_id:
            change = self._entries_by_id[change.reverses].change
        return change

    def fits(self, removed: Sequence[Mark], added: Sequence[Mark]) -> bool:
        """Whether the marks to remove are there, and nothing is in the way of those to add."""
        if not all(map(self._holds, removed)):
            return False
        going = set(removed)
        for mark in added:
            obstacle = self._mark_in_the_way_of(mark)
            if obstacle is not None and obstacle not in going:
                return False
        return True

    def apply(self, change: Change) -> LogEntry:
        """Add a change to the log, and make it. One that does not fit is only logged."""
        fits = self.fits(change.removed, change.added)
        if fits:
            self._replace_marks(change.removed, change.added)
            if change.reverses:
                self._times_reversed[change.reverses] += 1
        entry = LogEntry(len(self._log) + 1, change, fits, self._is_undo(change))
        self._log.append(entry)
        self._entries_by_id[change.id] = entry
        return entry

    def retract(self, length: int) -> list[Change]:
        """Go back to when the log had this length, and return the changes that came after."""
        dropped = self._log[length:]
        del self._log[length:]
        for entry in reversed(dropped):
            change = entry.change
            del self._entries_by_id[change.id]
            if entry.is_applied:
                self._replace_marks(removed=change.added, added=change.removed)
                if change.reverses:
                    self._times_reversed[change.reverses] -= 1
        return [entry.change for entry in dropped]

    def rebase(self, start: int, changes: Sequence[Change]) -> list[Change]:
        """Keep the first `start` entries of the log, and put these changes in place of the rest.

        Returns the changes that were in the log and no longer are.
        """
        # Nearly always they stand there already, and need not be taken back and made again.
        in_place = 0
        for entry, change in zip(self._log[start:], changes, strict=False):
            if entry.change.id != change.id:
                break
            in_place += 1
        dropped = self.retract(start + in_place)
        for change in changes[in_place:]:
            self.apply(change)
        return [change for change in dropped if not self.has(change)]

    def crossings_after(self, changes: Sequence[Change]) -> Iterator[Crossing]:
        """Work out the crossing of every number whose time these latest changes may have moved."""
        marks = [mark for change in changes for mark in change.marks if not isinstance(mark, Gun)]
        has_start_moved = any(change.changes_a_start for change in changes)
        first_start = StartTimes(guns=self._guns.values()).first
        for pairing in self._pairings.values():
            yield from pairing.crossings_after(marks, first_start, has_start_moved)

    def _is_undo(self, change: Change) -> bool:
        if change.reverses not in self._entries_by_id:
            return False
        return not self._entries_by_id[change.reverses].is_undo

    def _holds(self, mark: Mark) -> bool:
        if isinstance(mark, Gun):
            return self._guns.get(mark.wave) == mark
        return self._pairings[mark.source].holds(mark)

    def _mark_in_the_way_of(self, mark: Mark) -> Mark | None:
        """Find the wave's present start, or else this very mark if it is there already."""
        if isinstance(mark, Gun):
            return self._guns.get(mark.wave)
        return mark if self._holds(mark) else None

    def _replace_marks(self, removed: Sequence[Mark], added: Sequence[Mark]) -> None:
        for mark in reversed(removed):  # From the end, so that clearing a whole list is quick.
            if isinstance(mark, Gun):
                del self._guns[mark.wave]
            else:
                self._pairings[mark.source].remove(mark)
        for mark in added:
            if isinstance(mark, Gun):
                self._guns[mark.wave] = mark
            else:
                self._pairings[mark.source].add(mark)
