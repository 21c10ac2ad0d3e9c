"""The state of the finish line, which is worked out by applying its log of changes in order."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from clubroom.race.model.timing.marks import Bib, Change, ChangeKind, Crossing, Gun, Mark, Tap
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.pairing import Pairing
from clubroom.race.model.timing.waves import StartTimes

_LONGEST_USUAL_GAP_BETWEEN_WAVES = 1_800_000  # In milliseconds.


class Fate(Enum):
    """What became of a change when its turn came in the log."""

    APPLIED = auto()
    # Another desk had made the very same mend, so nothing is missing.
    REPEATED = auto()
    # Another desk had changed the same marks in some other way.
    OVERTAKEN = auto()
    # It was made before a clear or the first start, at a desk that had not heard of that.
    CUT_OFF = auto()


class LogEntry(NamedTuple):
    """A change in its place in the finish line's log. Serial numbers count from 1.

    The undoing of an undo is a redo, for which `is_undo` is false.
    """

    serial: int
    change: Change
    fate: Fate
    is_undo: bool

    @property
    def is_applied(self) -> bool:
        return self.fate is Fate.APPLIED

    def was_made_knowing(self, other: "LogEntry") -> bool:
        """Whether the other change is the same desk's, or among this one's `known_entries`."""
        is_same_desk = self.change.desk_id == other.change.desk_id
        return is_same_desk or other.serial <= (self.change.known_entries or 0)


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
        self._changes_by_tap_id: dict[str, Change] = {}
        self._entries_by_bib_id: dict[str, LogEntry] = {}
        # Four short selections from the log, each in its order.
        self._not_done: list[LogEntry] = []
        self._cut_offs: list[LogEntry] = []
        self._first_starts: list[LogEntry] = []
        self._answers: list[LogEntry] = []
        for change in changes:
            self.apply(change)

    @property
    def log(self) -> Sequence[LogEntry]:
        return self._log

    @property
    def guns(self) -> Mapping[str, Gun]:
        """The starts, by their keys."""
        return self._guns

    @property
    def not_done(self) -> Sequence[LogEntry]:
        """The changes that were overtaken or cut off."""
        return self._not_done

    @property
    def first_start(self) -> Change | None:
        """The change that set the clock running, unless every start has since been taken out."""
        return self._first_starts[-1].change if self._guns else None

    @property
    def latest_cut_off(self) -> Change | None:
        """The latest clear or first start that has not been taken back."""
        return max(self._cut_offs_in_force(), key=attrgetter("moment"), default=None)

    @property
    def main_source(self) -> TimeSource:
        """The tapped lists, unless the race was timed by an imported stopwatch alone."""
        has_imported_lists = len(self.pairing(TimeSource.STOPWATCH)) > 0
        if has_imported_lists and not self.pairing(TimeSource.TAPPED).taps:
            return TimeSource.STOPWATCH
        return TimeSource.TAPPED

    def starts_from_long_before(self) -> list[Change]:
        """List the standing starts that a desk took for the first, though another's was stored.

        Such a wave may really have gone earlier. If it was much earlier, it may be a rehearsal's.
        """
        first = self.first_start
        if first is None or len(self._guns) == 1:
            return []
        return [
            entry.change
            for entry in self._log[self._first_starts[-1].serial :]
            if entry.change.kind is ChangeKind.FIRST_START
            and first.moment - entry.change.moment > _LONGEST_USUAL_GAP_BETWEEN_WAVES
            and all(map(self._holds, entry.change.added))
        ]

    def change_that_took(self, tap: Tap) -> Change | None:
        """Find the change by which a desk took a time. An inserted or imported time has none."""
        return self._changes_by_tap_id.get(tap.id)

    def entry_that_typed(self, bib: Bib) -> LogEntry | None:
        """Find where a desk added a number at the end. An inserted or imported one has no entry."""
        return self._entries_by_bib_id.get(bib.id)

    def answered_up_to(self, kind: ChangeKind) -> int:
        """Count the entries, from the start of the log, that a kind of answer has settled."""
        standing = [entry.change for entry in self._answers if self.is_in_force(entry)]
        return max((each.known_entries or 0 for each in standing if each.kind is kind), default=0)

    def pairing(self, source: TimeSource = TimeSource.TAPPED) -> Pairing:
        """Return the times and numbers that were tapped here, or those that were imported."""
        return self._pairings[source]

    def has(self, change: Change) -> bool:
        """Whether a change is in the log, applied or not."""
        return change.id in self._entries_by_id

    def entry_with_id(self, change_id: str) -> LogEntry | None:
        return self._entries_by_id.get(change_id)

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
        """Add a change to the log, and make it. One that can't be made is only logged."""
        entry = LogEntry(len(self._log) + 1, change, self._fate_of(change), self._is_undo(change))
        if entry.is_applied:
            self._make(entry)
        elif entry.fate is not Fate.REPEATED:
            self._not_done.append(entry)
        self._log.append(entry)
        self._entries_by_id[change.id] = entry
        return entry

    def retract(self, length: int) -> list[Change]:
        """Go back to when the log had this length, and return the changes that came after."""
        dropped = self._log[length:]
        del self._log[length:]
        for selection in (self._not_done, self._cut_offs, self._first_starts, self._answers):
            while selection and selection[-1].serial > length:
                selection.pop()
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

    def _fate_of(self, change: Change) -> Fate:
        if self._is_cut_off(change):
            return Fate.CUT_OFF
        if self.fits(change.removed, change.added):
            return Fate.APPLIED
        for entry in reversed(self._log):
            is_same = entry.change.added == change.added and entry.change.removed == change.removed
            if is_same and self.is_in_force(entry):
                return Fate.REPEATED
        return Fate.OVERTAKEN

    def _is_cut_off(self, change: Change) -> bool:
        """Whether a change was made before a cut-off of which its desk had not heard."""
        later = [cut_off for cut_off in self._cut_offs_in_force() if cut_off.cuts_off(change)]
        if not later:
            return False
        # The log's order says nothing of what a desk knew, since an old cut-off may arrive late.
        heard_of = set()
        known_id = change.known_cut_off
        while known_id in self._entries_by_id and known_id not in heard_of:
            heard_of.add(known_id)
            known_id = self._entries_by_id[known_id].change.known_cut_off
        return any(cut_off.id not in heard_of for cut_off in later)

    def _cut_offs_in_force(self) -> Iterator[Change]:
        """Go through the cut-offs that have not been taken back, latest first."""
        for entry in reversed(self._cut_offs):
            if not self.is_reversed(entry.change):
                yield entry.change

    def _make(self, entry: LogEntry) -> None:
        change = entry.change
        was_started = bool(self._guns)
        self._replace_marks(change.removed, change.added)
        if change.reverses:
            self._times_reversed[change.reverses] += 1
        if self._guns and not was_started:
            self._first_starts.append(entry)
        # A desk that was offline may have taken its start for the first, when it was not.
        if change.is_cut_off and not (was_started and change.kind is ChangeKind.FIRST_START):
            self._cut_offs.append(entry)
        if change.is_answer:
            self._answers.append(entry)
        else:
            self._note_origin_of_marks(entry)

    def _note_origin_of_marks(self, entry: LogEntry) -> None:
        change = entry.change
        for mark in change.added:
            if isinstance(mark, Tap) and change.kind is ChangeKind.TAP:
                self._changes_by_tap_id[mark.id] = change
            elif isinstance(mark, Bib) and change.known_entries is not None:
                self._entries_by_bib_id[mark.id] = entry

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
