"""The checks on each row of the finish line, which flag what the operator should look at."""

from bisect import bisect_right
from collections.abc import Mapping
from operator import attrgetter

from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.marks import UNKNOWN_FINISHER
from clubroom.race.model.timing.outcome import NonFinishReason, TimeSource
from clubroom.race.model.timing.pairing import PairedRow, Pairing
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import StartTimes


class RowChecker:
    """The checker of a pairing's rows against the entries and the starts (R2).

    `entries` and `absences` go by numbers as text. `entries` is None if they could not be read.
    """

    def __init__(
        self,
        pairing: Pairing,
        starts: StartTimes,
        entries: Mapping[str, Entry] | None,
        absences: Mapping[str, NonFinishReason],
    ) -> None:
        self._pairing = pairing
        self._starts = starts
        self._entries = entries
        self._absences = absences

    def entry_in(self, pair: PairedRow) -> Entry | None:
        """Find whose number a row has."""
        return self._entries.get(pair.bib.text) if self._entries and pair.bib else None

    def time_in(self, pair: PairedRow) -> RaceTime | None:
        """Work out a row's gun time, from the start of its runner's wave."""
        if pair.tap is None:
            return None
        return self._starts.time_of(self.entry_in(pair), pair.tap.source, pair.tap.moment)

    def flag_on(self, pair: PairedRow) -> str | None:
        """Say in a few words what is wrong with a row, if anything is."""
        return self._flag_on_number(pair) or self._flag_on_time(pair)

    def flagged_rows(self) -> list[int]:
        """List the rows that need a look. Until the race is started, its times are not checked."""
        rows = {*self._pairing.stale_rows(), *self.rows_before_the_start()}
        if self._entries is not None:
            rows.update(self._pairing.flagged_rows(self._entries, self._absences))
        if self._starts.has_waves:
            for row in range(len(self._pairing.bibs)):
                if self._flag_on_time(self._pairing.pair(row)):
                    rows.add(row)
        return sorted(rows)

    def rows_before_the_start(self) -> range:
        """Give the rows whose times were taken before the first gun, and so are nobody's."""
        taps = self._pairing.taps
        first_start = self._starts.first
        if first_start is None or not taps or taps[0].source is not TimeSource.TAPPED:
            return range(0)
        return range(bisect_right(taps, first_start, key=attrgetter("moment")))

    def _flag_on_number(self, pair: PairedRow) -> str | None:
        if pair.bib is None:
            return None
        text = pair.bib.text
        if pair.is_repeated:
            other_row = next(row for row in self._pairing.rows_of(text) if row != pair.row)
            return f"Also in row {other_row + 1}"
        if text == UNKNOWN_FINISHER:
            return "Unknown finisher"
        if self._entries is not None and text not in self._entries:
            return "Unknown number"
        if reason := self._absences.get(text):
            return f"Recorded as {reason.code}"
        return None

    def _flag_on_time(self, pair: PairedRow) -> str | None:
        if pair.tap and self.time_in(pair) is None:
            return "Not started"
        if self._pairing.stale_wait(pair.row):
            return "Stale time"
        entry = self.entry_in(pair)
        if entry and self._starts.is_wave_unstarted(entry):
            return "Wave not started"
        return None
