"""The finish line, as the result of its log."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from clubroom.race.model.timing.marks import Change, Crossing, Gun, Mark
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.pairing import Pairing
from clubroom.race.model.timing.waves import StartTimes


class LogEntry(NamedTuple):
    """Serials count from 1. The undoing of an undo is a redo, and not an undo."""

    serial: int
    change: Change
    is_applied: bool
    is_undo: bool


class FinishLine:
    """The same changes in the same order give the same line at every desk (R2)."""

    def __init__(self, changes: Iterable[Change] = ()) -> None:
        tapped = Pairing(TimeSource.TAPPED)
        self._pairings = {
            TimeSource.TAPPED: tapped,
            TimeSource.STOPWATCH: Pairing(TimeSource.STOPWATCH, tapped),
        }
        self._guns: dict[str, Gun] = {}
        self._log: list[LogEntry] = []
        self._by_id: dict[str, LogEntry] = {}
        self._reversals: Counter[str | None] = Counter()
        for change in changes:
            self.apply(change)

    @property
    def log(self) -> Sequence[LogEntry]:
        return self._log

    @property
    def guns(self) -> Mapping[str, Gun]:
        return self._guns

    def pairing(self, source: TimeSource = TimeSource.TAPPED) -> Pairing:
        return self._pairings[source]

    def has(self, change: Change) -> bool:
        return change.id in self._by_id

    def is_reversed(self, change: Change) -> bool:
        return self._reversals[change.id] > 0

    def fits(self, removed: Sequence[Mark], added: Sequence[Mark]) -> bool:
        """Whether all that would go is there, and all that would come is not."""
        going = set(removed)
        clashes = (self._guns.get(each.wave) if isinstance(each, Gun) else each for each in added)
        return all(map(self._holds, going)) and all(
            each in going or not self._holds(each) for each in clashes if each
        )

    def apply(self, change: Change) -> LogEntry:
        """One that was made on stale data is logged, and changes nothing."""
        target = self._by_id.get(change.reverses or "")
        is_undo = bool(target and not target.is_undo)
        fits = self.fits(change.removed, change.added)
        if fits:
            self._exchange(change.removed, change.added)
            self._reversals[change.reverses] += 1
        self._log.append(logged := LogEntry(len(self._log) + 1, change, fits, is_undo))
        self._by_id[change.id] = logged
        return logged

    def retract(self, kept: int) -> list[Change]:
        """Go back to when the log was so long, as if the rest had never been. Returns the rest."""
        dropped, self._log[kept:] = self._log[kept:], []
        for _, change, is_applied, _ in reversed(dropped):
            del self._by_id[change.id]
            if is_applied:
                self._exchange(change.added, change.removed)
                self._reversals[change.reverses] -= 1
        return [each.change for each in dropped]

    def rebase(self, start: int, changes: Sequence[Change]) -> list[Change]:
        """Make these the log from `start` on. Returns whatever else was there, and is now out."""
        same = 0
        while start + same < len(self._log) and same < len(changes):
            if self._log[start + same].change.id != changes[same].id:
                break
            same += 1  # It stands where it was expected to, as nearly all do.
        others = self.retract(start + same)
        for change in changes[same:]:
            self.apply(change)
        return [each for each in others if not self.has(each)]

    def crossings_after(self, changes: Iterable[Change]) -> Iterator[Crossing]:
        """Of every number whose time these latest changes may have moved."""
        changed = [mark for each in changes for mark in (*each.removed, *each.added)]
        marks = [each for each in changed if not isinstance(each, Gun)]
        first = StartTimes(guns=self._guns.values()).first
        for pairing in self._pairings.values():
            yield from pairing.crossings_after(marks, first, len(marks) < len(changed))

    def _holds(self, mark: Mark) -> bool:
        if isinstance(mark, Gun):
            return self._guns.get(mark.wave) == mark
        return self._pairings[mark.source].holds(mark)

    def _exchange(self, removed: Sequence[Mark], added: Sequence[Mark]) -> None:
        for mark in reversed(removed):  # From the end, so that a whole list goes quickly.
            if isinstance(mark, Gun):
                del self._guns[mark.wave]
            else:
                self._pairings[mark.source].remove(mark)
        for mark in added:
            if isinstance(mark, Gun):
                self._guns[mark.wave] = mark
            else:
                self._pairings[mark.source].add(mark)
