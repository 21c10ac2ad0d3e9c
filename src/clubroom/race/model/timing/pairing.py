"""A list of times and a list of numbers, side by side."""

from bisect import bisect_left, insort
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from clubroom.race.model.timing.marks import UNKNOWN_FINISHER, Bib, Crossing, Tap, number_in
from clubroom.race.model.timing.outcome import TimeSource


class PairedRow(NamedTuple):
    """Rows count from 0. A number that is repeated counts in its first row."""

    row: int
    tap: Tap | None
    bib: Bib | None
    is_repeated: bool


class Pairing:
    """The nth number has the nth time, so a mark put in or taken out shifts the rest (R2).

    While it has only one list of its own, the other is its `lender`'s, however that changes.
    """

    def __init__(self, source: TimeSource, lender: "Pairing | None" = None) -> None:
        self._source = source
        self._lender = lender
        self._taps: list[Tap] = []
        self._bibs: list[Bib] = []
        self._alike: dict[str, list[Bib]] = {}

    def __len__(self) -> int:
        return max(len(self.taps), len(self.bibs))

    @property
    def taps(self) -> Sequence[Tap]:
        return self._taps if self._times_lender is None else self._times_lender.taps

    @property
    def bibs(self) -> Sequence[Bib]:
        return self._bibs if self._numbers_lender is None else self._numbers_lender.bibs

    @property
    def alike(self) -> Mapping[str, Sequence[Bib]]:
        """The numbers, by what they say."""
        return self._alike if self._numbers_lender is None else self._numbers_lender.alike

    @property
    def own_taps(self) -> Sequence[Tap]:
        return self._taps

    @property
    def own_bibs(self) -> Sequence[Bib]:
        return self._bibs

    def borrows(self, marks: Sequence[Tap | Bib]) -> bool:
        """Whether this list of its two is the lender's."""
        return bool(marks) and marks[0].source is not self._source

    def pair(self, row: int) -> PairedRow:
        taps, bibs = self.taps, self.bibs
        tap = taps[row] if row < len(taps) else None
        bib = bibs[row] if row < len(bibs) else None
        return PairedRow(row, tap, bib, bool(bib and self.is_repeated(bib.text)))

    def is_repeated(self, text: str) -> bool:
        return len(self.alike.get(text, ())) > 1 and text != UNKNOWN_FINISHER

    def flagged_rows(self, known: Container[str], absent: Container[str]) -> list[int]:
        """Those whose number is repeated, is nobody's, or is of someone thought to be absent."""
        doubtful = (
            alike
            for text, alike in self.alike.items()
            if len(alike) > 1 or text not in known or text in absent
        )
        return sorted(self.row_of(bib) for alike in doubtful for bib in alike)

    def rows_of(self, text: str) -> list[int]:
        return [self.row_of(each) for each in self.alike.get(text, ())]

    def row_of(self, mark: Tap | Bib) -> int:
        """Where it is, or would be."""
        if isinstance(mark, Tap):
            return bisect_left(self.taps, mark)
        return bisect_left(self.bibs, mark)

    def holds(self, mark: Tap | Bib) -> bool:
        marks, row = self.taps if isinstance(mark, Tap) else self.bibs, self.row_of(mark)
        return row < len(marks) and marks[row] == mark

    def add(self, mark: Tap | Bib) -> None:
        if isinstance(mark, Tap):
            insort(self._taps, mark)
        else:
            insort(self._bibs, mark)
            insort(self._alike.setdefault(mark.text, []), mark)

    def remove(self, mark: Tap | Bib) -> None:
        if isinstance(mark, Tap):
            del self._taps[self.row_of(mark)]
        else:
            del self._bibs[self.row_of(mark)]
            self._alike[mark.text].remove(mark)

    def rank_for(self, row: int, now: int) -> int | Fraction:
        """For a number that is to stand in this row. At the end, it is when it was read."""
        if row >= len(self._bibs):
            return max(now, int(self._bibs[-1].rank) + 1) if self._bibs else now
        below = self._bibs[row].rank
        return Fraction(self._bibs[row - 1].rank + below, 2) if row else below - 1

    def crossings_after(
        self, marks: Sequence[Tap | Bib], first_start: int | None, has_start_moved: bool
    ) -> Iterator[Crossing]:
        """Of every number whose time may have moved when these came or went."""
        taps, is_borrowed = self.taps, self.borrows(self.taps)
        for text in {each.text for each in self._touched_by(marks, has_start_moved)}:
            if number := number_in(text):
                row = min(self.rows_of(text), default=len(self))
                moment = taps[row].moment if row < len(taps) else None
                if moment is not None and is_borrowed:
                    moment = None if first_start is None else moment - first_start
                yield Crossing(number, self._source, moment, row)

    @property
    def _times_lender(self) -> "Pairing | None":
        return self._lender if self._bibs and not self._taps else None

    @property
    def _numbers_lender(self) -> "Pairing | None":
        return self._lender if self._taps and not self._bibs else None

    def _touched_by(self, marks: Sequence[Tap | Bib], has_start_moved: bool) -> Iterable[Bib]:
        moved = [each for each in marks if each.source is self._source]
        if self._lender is not None and (moved or (has_start_moved and self.borrows(self.taps))):
            # It may have begun or ceased to borrow, so any number may be affected.
            return (*self._bibs, *self._lender.bibs, *(m for m in marks if isinstance(m, Bib)))
        if self._times_lender is not None:
            moved = [each for each in marks if isinstance(each, Tap)]
        elif self._numbers_lender is not None:
            moved = [each for each in marks if isinstance(each, Bib)]
        first = min(map(self.row_of, moved), default=len(self))
        last = min(len(self.taps), len(self.bibs)) + len(moved)
        return (*self.bibs[first:last], *(each for each in moved if isinstance(each, Bib)))
