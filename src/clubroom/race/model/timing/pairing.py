"""The pairing of the finish line's list of times with its list of race numbers."""

from bisect import bisect_left, insort
from collections.abc import Container, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from clubroom.race.model.timing.marks import UNKNOWN_FINISHER, Bib, Crossing, Tap, number_in
from clubroom.race.model.timing.outcome import TimeSource

# A time that has waited more milliseconds than this for its number was probably a slip.
_LONGEST_WAIT = 60_000


class PairedRow(NamedTuple):
    """One row of the two lists, counted from 0. The shorter list has None in its last rows.

    `is_repeated` says that the row's number is in another row too. Only the first of them counts.
    """

    row: int
    tap: Tap | None
    bib: Bib | None
    is_repeated: bool


class Pairing:
    """One source's times (taps) and race numbers (bibs), side by side in finishing order (R2).

    The nth number has the nth time, so a mark that is put in or taken out shifts all below it.

    A pairing that has only one list of its own borrows the other from its `lender`, and follows
    every change to it. That is how a stopwatch's times meet the numbers read at the finish line.
    """

    def __init__(self, source: TimeSource, lender: "Pairing | None" = None) -> None:
        self._source = source
        self._lender = lender
        self._taps: list[Tap] = []
        self._taps_by_id: dict[str, Tap] = {}
        self._bibs: list[Bib] = []
        self._bibs_by_text: dict[str, list[Bib]] = {}

    def __len__(self) -> int:
        return max(len(self.taps), len(self.bibs))

    @property
    def taps(self) -> Sequence[Tap]:
        """The times in order, whether this pairing's own or borrowed."""
        lender = self._lender_of_taps
        return self._taps if lender is None else lender.taps

    @property
    def bibs(self) -> Sequence[Bib]:
        """The numbers in order, whether this pairing's own or borrowed."""
        lender = self._lender_of_bibs
        return self._bibs if lender is None else lender.bibs

    @property
    def bibs_by_text(self) -> Mapping[str, Sequence[Bib]]:
        """The same marks as `bibs`, grouped by what was read, so that repeats are together."""
        lender = self._lender_of_bibs
        return self._bibs_by_text if lender is None else lender.bibs_by_text

    @property
    def own_taps(self) -> Sequence[Tap]:
        """The times from this pairing's own source, without any that are borrowed."""
        return self._taps

    @property
    def own_bibs(self) -> Sequence[Bib]:
        """The numbers from this pairing's own source, without any that are borrowed."""
        return self._bibs

    def borrows(self, marks: Sequence[Tap | Bib]) -> bool:
        """Whether `marks`, which are this pairing's `taps` or its `bibs`, are the lender's."""
        return bool(marks) and marks[0].source is not self._source

    def pair(self, row: int) -> PairedRow:
        """Look up the time and the number that stand in one row."""
        taps = self.taps
        bibs = self.bibs
        tap = taps[row] if row < len(taps) else None
        bib = bibs[row] if row < len(bibs) else None
        is_repeated = bib is not None and self.is_repeated(bib.text)
        return PairedRow(row, tap, bib, is_repeated)

    def is_repeated(self, text: str) -> bool:
        """Whether a number was read more than once. Several unknown finishers are no repeat."""
        return len(self.bibs_by_text.get(text, ())) > 1 and text != UNKNOWN_FINISHER

    def flagged_rows(self, known: Container[str], absent: Container[str]) -> list[int]:
        """List the rows whose number is repeated, is not a `known` one, or is an `absent` one."""
        rows: list[int] = []
        for text, bibs in self.bibs_by_text.items():
            if len(bibs) > 1 or text not in known or text in absent:
                rows.extend(map(self.row_of, bibs))
        return sorted(rows)

    def tap_taken_by(self, bib: Bib) -> Tap | None:
        """Find the time that was taken by scanning a number, which shares that number's id."""
        return self._taps_by_id.get(bib.id)

    def needs_own_time(self, row: int, now: int) -> bool:
        """Whether the number that has just been scanned into a row should take a time (R2).

        A time that is already waiting is used first, since Space may be pressed for a bunch who are
        then scanned in turn. But one that has waited long was probably a slip. The scan then takes
        its own time as well, so that deleting either of the two puts everything right.
        """
        if row >= len(self.taps):
            return True
        return now - self.taps[row].moment > _LONGEST_WAIT or self._is_displaced(row - 1)

    def stale_wait(self, row: int) -> int | None:
        """Measure how long a row's time had waited for its number's scan, if that was too long.

        The rows below it are then out of step too, but only the one to mend is reported.
        """
        if not self._is_displaced(row) or self._is_displaced(row - 1):
            return None
        own_tap = self.tap_taken_by(self.bibs[row])
        assert own_tap
        wait = own_tap.moment - self.taps[row].moment
        return wait if wait > _LONGEST_WAIT else None

    def stale_rows(self) -> list[int]:
        """List the rows that have a `stale_wait`."""
        scanned = (row for row, bib in enumerate(self.bibs) if self.tap_taken_by(bib))
        return [row for row in scanned if self.stale_wait(row)]

    def rows_of(self, text: str) -> list[int]:
        """List the rows in which a number stands."""
        return [self.row_of(bib) for bib in self.bibs_by_text.get(text, ())]

    def row_of(self, mark: Tap | Bib) -> int:
        """Find the row in which a mark stands, or would stand if it were added."""
        if isinstance(mark, Tap):
            return bisect_left(self.taps, mark)
        return bisect_left(self.bibs, mark)

    def holds(self, mark: Tap | Bib) -> bool:
        """Whether a mark is in one of the two lists."""
        marks = self.taps if isinstance(mark, Tap) else self.bibs
        row = self.row_of(mark)
        return row < len(marks) and marks[row] == mark

    def add(self, mark: Tap | Bib) -> None:
        """Put a tap in its place by its moment, or a bib by its rank."""
        if isinstance(mark, Tap):
            insort(self._taps, mark)
            self._taps_by_id[mark.id] = mark
        else:
            insort(self._bibs, mark)
            insort(self._bibs_by_text.setdefault(mark.text, []), mark)

    def remove(self, mark: Tap | Bib) -> None:
        """Take out one of this pairing's own marks, which must be there."""
        if isinstance(mark, Tap):
            del self._taps[self.row_of(mark)]
            self._taps_by_id.pop(mark.id, None)
        else:
            del self._bibs[self.row_of(mark)]
            self._bibs_by_text[mark.text].remove(mark)

    def rank_for(self, row: int, now: int) -> int | Fraction:
        """Choose the `Bib.rank` that puts a new number in this row, with no other rank changed.

        At the end of the list the rank is the moment `now`, so that numbers from several desks
        merge in the order in which they were read. Between two rows it is halfway between theirs.
        """
        if not self._bibs:
            return now
        if row >= len(self._bibs):
            return max(now, int(self._bibs[-1].rank) + 1)
        rank_below = self._bibs[row].rank
        if row == 0:
            return rank_below - 1
        rank_above = self._bibs[row - 1].rank
        return Fraction(rank_above + rank_below, 2)

    def crossings_after(
        self, marks: Sequence[Tap | Bib], first_start: int | None, has_start_moved: bool
    ) -> Iterator[Crossing]:
        """Give the crossing of each number whose time may have moved when `marks` came or went.

        `first_start` is the moment of the race's earliest gun, if there has been one.
        """
        taps = self.taps
        are_taps_borrowed = self.borrows(taps)
        for text in {bib.text for bib in self._bibs_affected_by(marks, has_start_moved)}:
            number = number_in(text)
            if number is None:
                continue
            row = min(self.rows_of(text), default=len(self))
            moment: int | None
            if row >= len(taps):
                moment = None
            elif not are_taps_borrowed:
                moment = taps[row].moment
            elif first_start is None:
                moment = None
            else:
                # The lender's taps are by the race's clock, but a stopwatch counts from the start.
                moment = taps[row].moment - first_start
            yield Crossing(number, self._source, moment, row)

    @property
    def _lender_of_taps(self) -> "Pairing | None":
        return self._lender if self._bibs and not self._taps else None

    @property
    def _lender_of_bibs(self) -> "Pairing | None":
        return self._lender if self._taps and not self._bibs else None

    def _is_displaced(self, row: int) -> bool:
        """Whether a row's number took a time of its own, but is paired with an earlier one."""
        if not 0 <= row < min(len(self.bibs), len(self.taps)):
            return False
        own_tap = self.tap_taken_by(self.bibs[row])
        return own_tap is not None and own_tap > self.taps[row]

    def _bibs_affected_by(self, marks: Sequence[Tap | Bib], has_start_moved: bool) -> list[Bib]:
        """List the numbers that may have another time because `marks` came or went."""
        own_marks = [mark for mark in marks if mark.source is self._source]
        changed_bibs = [mark for mark in marks if isinstance(mark, Bib)]

        if self._lender is not None:
            have_borrowed_times_moved = has_start_moved and self.borrows(self.taps)
            # A mark of its own may have begun or ended the borrowing, which affects every number.
            if own_marks or have_borrowed_times_moved:
                return [*self._bibs, *self._lender.bibs, *changed_bibs]

        if self._lender_of_taps is not None:
            return self._bibs_shifted_by([mark for mark in marks if isinstance(mark, Tap)])
        if self._lender_of_bibs is not None:
            return self._bibs_shifted_by(changed_bibs)
        return self._bibs_shifted_by(own_marks)

    def _bibs_shifted_by(self, marks: Sequence[Tap | Bib]) -> list[Bib]:
        """List the numbers from the first changed row down, and those that came or went."""
        first_row = min(map(self.row_of, marks), default=len(self))
        # Further down, a number had no time before the change and has none after it.
        end_row = min(len(self.taps), len(self.bibs)) + len(marks)
        changed_bibs = [mark for mark in marks if isinstance(mark, Bib)]
        return [*self.bibs[first_row:end_row], *changed_bibs]
