"""Taking times and numbers, and mending the drift between them."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import count, filterfalse
from secrets import token_hex
from typing import NamedTuple, TypeVar

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.marks import UNKNOWN_FINISHER, Bib, Change, Tap, bib_text
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.pairing import PairedRow
from clubroom.race.model.timing.times import RaceTime, read_time

Listed = TypeVar("Listed", Tap, Bib)


class Arrival(NamedTuple):
    """One row, as the operator sees it. `flag` says what is wrong with it."""

    place: int
    pair: PairedRow
    time: RaceTime | None
    entry: Entry | None
    flag: str | None


class FinishRecorder:
    """Works on one pair of lists (R2). Rows count from 0, and None is a list's last."""

    def __init__(self, finish: FinishLineSession, source: TimeSource = TimeSource.TAPPED) -> None:
        self._finish = finish
        self._source = source
        self.pairing = finish.line.pairing(source)

    def arrival(self, row: int) -> Arrival:
        pair, starts, entries = self.pairing.pair(row), self._finish.starts, self._finish.entries
        entry, flag = entries.get(pair.bib.text) if entries and pair.bib else None, None
        time = pair.tap and starts.time_of(entry, pair.tap.source, pair.tap.moment)
        if pair.bib and pair.is_repeated:
            other = next(each for each in self.pairing.rows_of(pair.bib.text) if each != row)
            flag = f"Also in row {other + 1}"
        elif pair.bib and pair.bib.text == UNKNOWN_FINISHER:
            flag = "Unknown finisher"
        elif pair.bib and entries is not None and not entry:
            flag = "Unknown number"
        elif pair.bib and (reason := self._finish.absences.get(pair.bib.text)):
            flag = f"Recorded as {reason.code}"
        elif pair.tap and not time:
            flag = "Not started"
        elif entry and starts.is_wave_unstarted(entry):
            flag = "Wave not started"
        return Arrival(row + 1, pair, time, entry, flag)

    def flagged_rows(self) -> list[int]:
        entries = self._finish.entries
        if entries is None:
            return []
        rows = self.pairing.flagged_rows(entries, self._finish.absences)
        starts = self._finish.starts
        if not starts.has_waves:
            return rows
        known = ((row, entries.get(bib.text)) for row, bib in enumerate(self.pairing.bibs))
        return sorted(
            {*rows, *(row for row, each in known if each and starts.is_wave_unstarted(each))}
        )

    def tap(self, delay: int = 0) -> Change:
        """`delay` is how many milliseconds ago the key went down."""
        tap = Tap(self._finish.clock.now() - delay, token_hex(8), self._source)
        return self._finish.record(f"Time in row {self.pairing.row_of(tap) + 1}", added=[tap])

    def add_number(self, typed: str, row: int | None = None) -> Change:
        """It is kept whatever it says. Those from this row on move down."""
        last = len(self._own(self.pairing.bibs))
        verb = "Number" if row is None else "Inserted number"
        row = last if row is None else min(row, last)
        rank = self.pairing.rank_for(row, self._finish.clock.now())
        bib = Bib(rank, token_hex(8), self._source, bib_text(typed))
        bib = bib if row == last else self._as_any_desk_would(bib)
        return self._finish.record(f"{verb} {bib.text} in row {row + 1}", added=[bib])

    def change_number(self, typed: str, row: int | None) -> Change:
        old = self._bib_in(row)
        new = old._replace(text=bib_text(typed))
        return self._finish.record(f"Changed {self._named(old)} to {new.text}", [old], [new])

    def remove_number(self, row: int | None) -> Change:
        bib = self._bib_in(row)
        return self._finish.record(f"Deleted {self._named(bib)}", [bib])

    def swap(self, row: int | None, other_row: int | None = None) -> Change:
        """With the number above it, unless another row is named."""
        one = self._bib_in(row)
        above = self.pairing.row_of(one) - 1
        other = self._bib_in(above if other_row is None else other_row)
        if one == other:
            raise ClubroomError("That is the same row.", "Choose another to swap with.")
        swapped = [one._replace(text=other.text), other._replace(text=one.text)]
        words = f"Swapped {self._named(one)} and {self._named(other)}"
        return self._finish.record(words, [one, other], swapped)

    def insert_time(self, typed: str, row: int | None) -> Change:
        """A gun time, or with none a copy of this row's, as for two who crossed together."""
        taps = self._own(self.pairing.taps)
        if typed.strip():
            entry = self.arrival(row).entry if row is not None and row >= 0 else None
            zero = self._finish.starts.start_moment_of(entry, self._source)
            if zero is None:
                raise ClubroomError("The race has not been started.", "Start it first.")
            moment = zero + read_time(typed.strip()).milliseconds
        else:
            moment = _in_row(taps, row, "time").moment
        tap = self._as_any_desk_would(Tap(moment, "", self._source))
        first = self.pairing.row_of(tap._replace(id="")) + 1
        return self._finish.record(f"Inserted a time in row {first}", added=[tap])

    def remove_time(self, row: int | None) -> Change:
        tap = _in_row(self._own(self.pairing.taps), row, "time")
        return self._finish.record(f"Deleted the time in row {self.pairing.row_of(tap) + 1}", [tap])

    def _bib_in(self, row: int | None) -> Bib:
        return _in_row(self._own(self.pairing.bibs), row, "number")

    def _own(self, marks: Sequence[Listed]) -> Sequence[Listed]:
        if self.pairing.borrows(marks):
            raise ClubroomError("That list is the finish line's.", "Mend it there, or import one.")
        return marks

    def _as_any_desk_would(self, mark: Listed) -> Listed:
        """With an id that follows from it, so that two desks can't both make the same mend."""
        nameless = mark._replace(id="")
        ids = (sha256(f"{n} {nameless}".encode()).hexdigest()[:16] for n in count())
        return next(filterfalse(self.pairing.holds, (mark._replace(id=each) for each in ids)))

    def _named(self, bib: Bib) -> str:
        return f"number {bib.text} in row {self.pairing.row_of(bib) + 1}"


def _in_row(marks: Sequence[Listed], row: int | None, what: str) -> Listed:
    row = len(marks) - 1 if row is None else row
    if not 0 <= row < len(marks):
        raise ClubroomError(f"There is no {what} there.", f"Choose a row that has a {what}.")
    return marks[row]
