"""Recording finish times and numbers, and correcting the two lists when they get out of step."""

from collections.abc import Sequence
from hashlib import sha256
from secrets import token_hex
from typing import NamedTuple, TypeVar

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.marks import Bib, Change, ChangeKind, Tap, bib_text
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.pairing import PairedRow
from clubroom.race.model.timing.row_checker import RowChecker
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import Start

ListedMark = TypeVar("ListedMark", Tap, Bib)

_BYTES_IN_AN_ID = 8


class Arrival(NamedTuple):
    """One row of the finish line's table: a time, a number, and whose number that is.

    `place` is the row counted from 1. `flag` tells the operator what is wrong with the row.
    """

    place: int
    pair: PairedRow
    time: RaceTime | None
    entry: Entry | None
    flag: str | None


class FinishRecorder:
    """The use cases that take, list and mend one source's times and numbers (R2).

    The nth time belongs to the nth number, so a mend shifts the rows below it. Rows count from 0.
    In a mend, a row of None stands for the last in its list.
    """

    def __init__(self, session: FinishLineSession, source: TimeSource = TimeSource.TAPPED) -> None:
        self._session = session
        self._source = source
        self.pairing = session.line.pairing(source)

    @property
    def scans_take_times(self) -> bool:
        """Whether scanning a number takes its time too. The choice outlasts a restart."""
        return self._session.log.notebook.note.scans_take_times

    def let_scans_take_times(self, is_wanted: bool) -> None:
        self._session.log.notebook.amend(lambda note: note._replace(scans_take_times=is_wanted))

    def arrival(self, row: int) -> Arrival:
        """Describe one row for the operator."""
        pair = self.pairing.pair(row)
        checker = self._checker()
        return Arrival(
            row + 1, pair, checker.time_in(pair), checker.entry_in(pair), checker.flag_on(pair)
        )

    def entry_in(self, row: int | None) -> Entry | None:
        """Find whose number a row has, if anyone's."""
        if row is None:
            row = len(self.pairing) - 1
        return self.arrival(row).entry if row >= 0 else None

    def flagged_rows(self) -> list[int]:
        """List the rows whose number or time is in doubt."""
        return self._checker().flagged_rows()

    def tap(self, delay: int = 0) -> Change:
        """Take a time. `delay` is how many milliseconds ago the key went down."""
        return self._take_time(delay, token_hex(_BYTES_IN_AN_ID))

    def last_number_needs_time(self) -> bool:
        """Whether the number that has just been scanned has no fresh time waiting for it."""
        return self.pairing.needs_own_time(len(self.pairing.bibs) - 1, self._session.clock.now())

    def time_last_number(self, delay: int = 0) -> Change:
        """Take a time for the number that has just been scanned, and link the two."""
        return self._take_time(delay, self._bib_in(None).id)

    def add_number(self, scanned: str, row: int | None = None) -> Change:
        """Add a number at the end, or insert it in a row.

        It takes text, because whatever was typed or scanned is kept, and flagged if it is nobody's.
        """
        end = len(self._editable(self.pairing.bibs))
        verb = "Number" if row is None else "Inserted number"
        row = end if row is None else min(row, end)
        rank = self.pairing.rank_for(row, self._session.clock.now())
        bib = Bib(rank, token_hex(_BYTES_IN_AN_ID), self._source, bib_text(scanned))
        words = f"{verb} {bib.text} in row {row + 1}"
        if row < end:
            return self._session.record(words, added=[self._with_repeatable_id(bib)])
        return self._session.record(words, added=[bib], known_entries=self._session.stored_count)

    def change_number(self, scanned: str, row: int | None) -> Change:
        old = self._bib_in(row)
        new = old._replace(text=bib_text(scanned))
        words = f"Changed {self._describe(old)} to {new.text}"
        return self._session.record(words, removed=[old], added=[new])

    def remove_number(self, row: int | None) -> Change:
        bib = self._bib_in(row)
        return self._session.record(f"Deleted {self._describe(bib)}", removed=[bib])

    def swap(self, row: int | None, other_row: int | None = None) -> Change:
        """Swap a row's number with that of another row, which is by default the one above."""
        one = self._bib_in(row)
        if other_row is None:
            other_row = self.pairing.row_of(one) - 1
        other = self._bib_in(other_row)
        if one == other:
            raise ClubroomError("That is the same row.", "Choose another to swap with.")
        swapped = [one._replace(text=other.text), other._replace(text=one.text)]
        words = f"Swapped {self._describe(one)} and {self._describe(other)}"
        return self._session.record(words, removed=[one, other], added=swapped)

    def insert_time(self, time: RaceTime | None, row: int | None) -> Change:
        """Put in a gun time for a row's runner. With none, copy the row's, as for a dead heat."""
        taps = self._editable(self.pairing.taps)
        if time is None:
            moment = _mark_in_row(taps, row, "time").moment
        else:
            moment = self._start_moment_for(row) + time.milliseconds
        # Without an id, it sorts before any other tap at the same moment.
        tap = Tap(moment, "", self._source)
        words = f"Inserted a time in row {self.pairing.row_of(tap) + 1}"
        if time is not None and self._session.starts.has_waves:
            words += f", counted from {self._name_start_for(row)}"
        return self._session.record(words, added=[self._with_repeatable_id(tap)])

    def remove_time(self, row: int | None) -> Change:
        tap = _mark_in_row(self._editable(self.pairing.taps), row, "time")
        words = f"Deleted the time in row {self.pairing.row_of(tap) + 1}"
        return self._session.record(words, removed=[tap])

    def _checker(self) -> RowChecker:
        session = self._session
        return RowChecker(self.pairing, session.starts, session.entries, session.absences)

    def _take_time(self, delay: int, tap_id: str) -> Change:
        tap = Tap(self._session.clock.now() - delay, tap_id, self._source)
        words = f"Time in row {self.pairing.row_of(tap) + 1}"
        return self._session.record(words, added=[tap], kind=ChangeKind.TAP)

    def _start_moment_for(self, row: int | None) -> int:
        """Find when the runner in a row started, or else when the main start was."""
        start = self._session.starts.start_moment_of(self.entry_in(row), self._source)
        if start is None:
            raise ClubroomError("The race has not been started.", "Start it first.")
        return start

    def _name_start_for(self, row: int | None) -> str:
        """Say which start `_start_moment_for` finds."""
        if entry := self.entry_in(row):
            return f"the start of number {entry.number}"
        return "the main start" if self._session.starts.gun_of(Start()) else "the first start"

    def _bib_in(self, row: int | None) -> Bib:
        return _mark_in_row(self._editable(self.pairing.bibs), row, "number")

    def _editable(self, marks: Sequence[ListedMark]) -> Sequence[ListedMark]:
        """Return a list to mend, or refuse one that is only borrowed from the tapped lists."""
        if self.pairing.borrows(marks):
            raise ClubroomError("That list is the finish line's.", "Mend it there, or import one.")
        return marks

    def _with_repeatable_id(self, mark: ListedMark) -> ListedMark:
        """Give an inserted mark an id that follows from its contents.

        Two desks that make the same mend then make the same mark, and the log takes it only once.
        """
        contents = str(mark._replace(id=""))
        copy = 0
        while True:
            digest = sha256(f"{copy} {contents}".encode()).digest()
            candidate = mark._replace(id=digest[:_BYTES_IN_AN_ID].hex())
            if not self.pairing.holds(candidate):
                return candidate
            copy += 1

    def _describe(self, bib: Bib) -> str:
        return f"number {bib.text} in row {self.pairing.row_of(bib) + 1}"


def _mark_in_row(marks: Sequence[ListedMark], row: int | None, noun: str) -> ListedMark:
    if row is None:
        row = len(marks) - 1
    if not 0 <= row < len(marks):
        raise ClubroomError(f"There is no {noun} there.", f"Choose a row that has a {noun}.")
    return marks[row]
