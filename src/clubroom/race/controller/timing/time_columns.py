"""The choice of the finish time and the chip time among a file's several columns of times."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed
from clubroom.common.imports.headings import words_of
from clubroom.common.imports.layout import Layout, sample_of
from clubroom.common.imports.sheet import Sheet
from clubroom.common.imports.value_kinds import ValueKind, kind_of, mostly_of
from clubroom.race.controller.timing.import_fields import NO_RACE_TIME
from clubroom.race.model.timing.times import TimeUnit, read_time

_SURELY_THE_GUN_TIME = {"gun", "official", "gross"}
_SURELY_THE_FINISH = _SURELY_THE_GUN_TIME | {"finish", "finishing", "result"}
_FINISH_WORDS = _SURELY_THE_FINISH | {"time", "total", "final", "end", "marathon"}
# A column that is this many seconds later than the one before holds times of day.
_SECONDS_TO_A_TIME_OF_DAY = 6 * 3600
_EARLIEST_START_SECONDS = 5 * 3600
# Nobody takes longer than this to reach the start line.
_LONGEST_WAIT_IN_SECONDS = 1800


class TimeColumns:
    """The columns of one sheet that hold times, compared with each other along the rows (R2).

    Columns whose positions the user has `chosen` are left as they are.
    """

    def __init__(self, sheet: Sheet, layout: Layout, chosen: Collection[int]) -> None:
        self.notices: list[str] = []
        self._sheet = sheet
        self._layout = list(layout)
        self._chosen = chosen
        self._candidates = [
            position
            for position, field in enumerate(layout)
            if field in ("", "time", "place")  # A DNF among the times makes a column seem a place.
            and position not in chosen
            and self._words(position).isdisjoint(words_of(NO_RACE_TIME))
            and mostly_of(ValueKind.TIME)(self._cells_with_digits(position))
        ]

    def settle(self) -> Layout:
        """Return the layout with the finish time, and any chip time, in the right columns."""
        if not any(self._layout[position] == "time" for position in self._chosen):
            self._pass_over_a_column_of_no_results()
            self._take_the_last_that_rises()
            self._allow_for_times_of_day()
        if self._layout.count("time") == 1 and "chip_time" not in self._layout:
            self._find_chip_time(self._layout.index("time"))
        return self._layout

    def _pass_over_a_column_of_no_results(self) -> None:
        """Pass over a gun time that is blank beside chip times, or is the one hour of the gun."""
        if self._layout.count("time") != 1:
            return
        named = self._layout.index("time")
        cells = sample_of(self._sheet, named)
        others = [position for position in self._candidates if position != named]
        is_the_hour = len(cells) > 1 and len(set(cells)) == 1 and self._holds_times_of_day(named)
        if is_the_hour and others:
            self._candidates = others
            self._take_for_the_time(others[-1], f"{self._sheet.title_of(named)} is a time of day")
        elif "chip_time" in self._layout and (is_the_hour or not cells):
            self._layout[named] = ""

    def _allow_for_times_of_day(self) -> None:
        """Beside a start such as 9:30:00, a later finish is a time of day too.

        A column that is their difference is then the time. Without one, the start is subtracted.
        """
        starts = [
            position
            for position, field in enumerate(self._layout)
            if not field and position not in self._chosen and "start" in self._words(position)
        ]
        if self._layout.count("time") != 1 or len(starts) != 1:
            return
        (start,), finish = starts, self._layout.index("time")
        rows = self._seconds_in(start, finish, unit=TimeUnit.HOURS)
        is_later = all(finished > started for started, finished in rows)
        if not (is_later and self._holds_times_of_day(start) and self._holds_times_of_day(finish)):
            return
        reason = f"{self._sheet.title_of(finish)} holds times of day"
        for elapsed in self._candidates:
            rows = self._seconds_in(start, finish, elapsed)
            if rows and all(
                abs(finished - started - took) <= 1 for started, finished, took in rows
            ):
                self._take_for_the_time(elapsed, reason)
                return
        self._layout[start] = "start_time"
        self.notices.append(f"Times were counted from {self._sheet.title_of(start)}, as {reason}.")

    def _holds_times_of_day(self, position: int) -> bool:
        rows = self._seconds_in(position, unit=TimeUnit.HOURS)
        return bool(rows) and all(seconds >= _EARLIEST_START_SECONDS for (seconds,) in rows)

    def _take_the_last_that_rises(self) -> None:
        """Take the last of the columns whose times rise along every row, as splits do."""
        named = [position for position, field in enumerate(self._layout) if field == "time"]
        candidates = self._candidates
        if len(named) == 1:
            if self._words(named[0]) & _SURELY_THE_FINISH or named[0] not in candidates:
                return
            later = [position for position in candidates if position > named[0]]
            if self._words(named[0]) <= _FINISH_WORDS:  # Unlike "10K Time", it may be the finish.
                later = [position for position in later if self._words(position) & _FINISH_WORDS]
            candidates = [named[0], *later]
        elif "chip_time" in self._layout and not named:
            return  # The others are splits on the way to the chip time.

        rising = candidates[:1]
        for position in candidates[1:]:
            if self._rises(rising[-1], position):
                rising.append(position)
        if len(rising) > 1:
            titles = listed([self._sheet.title_of(position) for position in rising])
            self._take_for_the_time(rising[-1], f"the times rise along {titles}")
        elif len(candidates) == 1 and not named and not self._sheet.has_headings:
            self._take_for_the_time(rising[0], "it is the only column of times")

    def _find_chip_time(self, gun: int) -> None:
        """Take a plain "Time" beside "Gun" for the chip time, if it is always a little shorter."""
        if not self._words(gun) & _SURELY_THE_GUN_TIME:
            return
        for position in self._candidates:
            if position != gun and self._words(position) <= _FINISH_WORDS:
                waits = [by_gun - by_chip for by_gun, by_chip in self._seconds_in(gun, position)]
                if any(waits) and all(-1 <= wait <= _LONGEST_WAIT_IN_SECONDS for wait in waits):
                    self._layout[position] = "chip_time"
                    self.notices.append(
                        f"{self._sheet.title_of(position)} was taken for the chip time, "
                        f"as it is a little under {self._sheet.title_of(gun)}."
                    )
                    return

    def _take_for_the_time(self, position: int, reason: str) -> None:
        self._layout = ["" if field == "time" else field for field in self._layout]
        self._layout[position] = "time"
        title = self._sheet.title_of(position)
        self.notices.append(f"{title} was taken for the finish time, as {reason}.")

    def _rises(self, earlier: int, later: int) -> bool:
        """Whether one column's times are later than another's, but for the odd misread split."""
        gaps = [second - first for first, second in self._seconds_in(earlier, later)]
        rising = [gap for gap in gaps if 0 < gap < _SECONDS_TO_A_TIME_OF_DAY]
        return len(rising) > 0.9 * len(gaps)

    def _seconds_in(self, *positions: int, unit: TimeUnit = TimeUnit.MINUTES) -> list[list[float]]:
        """List these columns' times for each row that has them all."""
        rows = []
        for _, cells in self._sheet.sample_rows:
            with suppress(ClubroomError):
                times = [read_time(cells[n].strip(), unit) for n in positions]
                rows.append([time.milliseconds / 1000 for time in times])
        return rows

    def _cells_with_digits(self, position: int) -> Sequence[str]:
        cells = sample_of(self._sheet, position)
        return [cell for cell in cells if kind_of(cell) is not ValueKind.TEXT]

    def _words(self, position: int) -> set[str]:
        return words_of(self._sheet.headings[position])
