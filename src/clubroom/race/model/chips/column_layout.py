"""The lines of a reader that writes its reads in columns."""

import csv
import re
from dataclasses import dataclass
from datetime import date

from clubroom.common.domain.text import quoted
from clubroom.race.model.chips.read_fields import (
    CLOCK_PATTERN,
    MILLISECONDS_BY_FRACTION,
    MOMENT,
    DamagedLineError,
    read_chip,
    read_clock,
    read_day,
    read_fraction,
    read_whole_second,
)
from clubroom.race.model.chips.reader_time import reader_time
from clubroom.race.model.chips.reads import RawRead, UnendedLine

_CLOCK = re.compile(CLOCK_PATTERN)
_START_OF_A_TIME = re.compile(r"(?:[-/.0-9]+[ T])?[0-9]{0,2}(?::[0-9]{0,2}){0,2}[.,]?|[-/.0-9]+")
_CUT_SHORT = "It is cut short."
_RUN_TOGETHER = "Two lines have run together."


def split_into_cells(line: str, separator: str) -> list[str]:
    """Split one line. Each is split alone, so that an open quotation can't swallow the next."""
    if '"' in line:
        pieces = line.split('"')
        if len(pieces) % 2 == 0:
            raise DamagedLineError(_CUT_SHORT)
        if separator in "".join(pieces[1::2]):
            try:
                return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            except csv.Error:
                raise DamagedLineError("It can't be split into columns.") from None
        line = "".join(pieces)
    return line.split() if separator == " " else line.split(separator)


@dataclass(frozen=True, slots=True)
class ColumnLayout:
    """Where the chip, the date and the time stand in each line. Columns count from 0.

    `time_has_two_columns` is for `12:30:45,750` among commas, and `12:30:45 PM` among spaces.
    The last two fields describe a whole line, so that a damaged one shows: `decimals` is how many
    most times have, or 0 if that varies, and `times_in_a_line` counts the columns that hold times.
    """

    name: str
    separator: str
    chip_column: int
    time_column: int
    date_column: int | None
    time_has_two_columns: bool
    race_day: date
    decimals: int
    times_in_a_line: int

    def read(self, line: str) -> RawRead:
        """Give a line's read."""
        # Counting colons is quick, and spares nearly every line the search.
        if line.count(":") > 2 and len(_CLOCK.findall(line)) > self.times_in_a_line:
            raise DamagedLineError(_RUN_TOGETHER)
        cells = split_into_cells(line, self.separator)
        try:
            chip = cells[self.chip_column]
            time = cells[self.time_column].strip()
            if self.time_has_two_columns:
                time += self.separator + cells[self.time_column + 1].strip()
            day = "" if self.date_column is None else cells[self.date_column].strip()
        except IndexError:
            raise DamagedLineError(_CUT_SHORT) from None
        # Most lines end their time with the usual decimals, and share its second with many others.
        whole, _, fraction = time.rpartition(".")
        is_usual = len(fraction) == self.decimals and fraction in MILLISECONDS_BY_FRACTION
        if is_usual and (second := read_whole_second(whole, day, self.race_day)):
            return read_chip(chip), second + MILLISECONDS_BY_FRACTION[fraction]
        return self._read_any_time(line, chip, day, time)

    def _read_any_time(self, line: str, chip: str, day: str, time: str) -> RawRead:
        """Make a read from a line's cells, however its time is written, or say what is wrong."""
        moment = MOMENT.fullmatch(time)
        if not moment:
            raise DamagedLineError(_fault_in_time(time, line))
        day_in_front, clock, fraction, half, _ = moment.groups("")
        if len(fraction) != self.decimals:
            may_be_cut = isinstance(line, UnendedLine) and line.endswith(time) and not half
            self._check_odd_fraction(fraction, may_be_cut)
        code, read_on = read_chip(chip), read_day(day_in_front or day, self.race_day)
        return code, reader_time(read_on, read_clock(clock, half) + read_fraction(fraction))

    def _check_odd_fraction(self, fraction: str, may_be_cut: bool) -> None:
        if may_be_cut and len(fraction) < self.decimals:
            raise DamagedLineError(_CUT_SHORT)
        if self.decimals and len(fraction) > max(self.decimals, len("750")):
            raise DamagedLineError(_RUN_TOGETHER)


def _fault_in_time(time: str, line: str) -> str:
    if _CLOCK.search(line) and not _CLOCK.search(time):
        return "Its time is not in the same column as the others."
    if _START_OF_A_TIME.fullmatch(time):
        return _CUT_SHORT
    return f"{quoted(time)} is not a time of day."
