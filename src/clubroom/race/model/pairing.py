"""A list of times and a list of numbers, side by side."""

from bisect import bisect_left, insort
from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from clubroom.race.model.marks import UNKNOWN_FINISHER, Bib, Crossing, Tap, number_in
from clubroom.race.model.outcome import Source


class Pair(NamedTuple):
    """Rows count from 0. A number that is repeated counts in its first row."""

    row: int
    tap: Tap | None
    bib: Bib | None
    is_repeated: bool


class Pairing:
    """The nth number has the nth time, so a mark put in or taken out shifts the rest (R2)."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._taps: list[Tap] = []
        self._bibs: list[Bib] = []
        self._alike: dict[str, list[Bib]] = {}

    def __len__(self) -> int:
        return max(len(self._taps), len(self._bibs))

    @property
    def taps(self) -> Sequence[Tap]:
        return self._taps

    @property
    def bibs(self) -> Sequence[Bib]:
        return self._bibs

    def pair(self, row: int) -> Pair:
        tap = self._taps[row] if row < len(self._taps) else None
        bib = self._bibs[row] if row < len(self._bibs) else None
        return Pair(row, tap, bib, bool(bib and self.is_repeated(bib.text)))

    def is_repeated(self, text: str) -> bool:
        return len(self._alike.get(text, ())) > 1 and text != UNKNOWN_FINISHER

    def doubtful_rows(self, known: Container[str], absent: Container[str]) -> list[int]:
        """Those whose number is repeated, is nobody's, or is of someone thought to be absent."""
        doubtful = (
            alike
            for text, alike in self._alike.items()
            if len(alike) > 1 or text not in known or text in absent
        )
        return sorted(self.row_of(bib) for alike in doubtful for bib in alike)

    def rows_of(self, text: str) -> list[int]:
        return [self.row_of(each) for each in self._alike.get(text, ())]

    def row_of(self, mark: Tap | Bib) -> int:
        """Where it is, or would be."""
        if isinstance(mark, Tap):
            return bisect_left(self._taps, mark)
        return bisect_left(self._bibs, mark)

    def holds(self, mark: Tap | Bib) -> bool:
        marks, row = self._taps if isinstance(mark, Tap) else self._bibs, self.row_of(mark)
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

    def crossings_after(self, marks: Iterable[Tap | Bib]) -> Iterator[Crossing]:
        """Of every number whose time may have moved when these came or went."""
        marks = [each for each in marks if each.source is self._source]
        first = min(map(self.row_of, marks), default=len(self))
        last = min(len(self._taps), len(self._bibs)) + len(marks)
        touched = (*self._bibs[first:last], *marks)
        for text in {each.text for each in touched if isinstance(each, Bib)}:
            if number := number_in(text):
                row = min(self.rows_of(text), default=len(self))
                moment = self._taps[row].moment if row < len(self._taps) else None
                yield Crossing(number, self._source, moment, row)
