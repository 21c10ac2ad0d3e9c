"""Working out which columns of a reader's file hold the chip, the date and the time."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted
from clubroom.race.model.chips.column_layout import ColumnLayout, split_into_cells
from clubroom.race.model.chips.read_fields import (
    CHIP,
    CLOCK_PATTERN,
    DATE_PATTERN,
    MOMENT,
    ROUNDED_NUMBER,
    DamagedLineError,
    is_near,
    possible_days,
    read_day,
)
from clubroom.race.model.chips.reads import chip_code

_SEPARATORS = "\t;|, "
# Each list of headings has the surest first.
_CHIP_HEADINGS = (
    r"(chip|tag|transponder|rfid|epc)(id|code|number|no|nr)?",
    r"(race|start|bib)(number|no|nr)|bib",
    r"number|id|code|no|nr|runner",
)
_TIME_HEADINGS = (r"timeofday|tod|timestamp|datetime|(read|local|clock)time", r"time")
# RFID Timing and RACE RESULT agree on these two columns.
_MAKERS_CHIP_COLUMN = 1
_MAKERS_TIME_COLUMN = 3
_RACE_RESULT_DATE_COLUMN = 2


def find_separator(lines: Sequence[str]) -> str | None:
    """Give the separator that sets a time apart in the most lines, or None if none does."""
    counts = {each: len(_rows_with_times(lines, each)) for each in _SEPARATORS}
    # `406; 12:30:45` splits at its space too, but a space is only the last resort.
    best = max(_SEPARATORS, key=lambda each: counts[each] / (2 if each == " " else 1))
    return best if counts[best] else None


class ColumnFinder:
    """A survey of a file's first lines. Most lines decide, so a damaged one spoils nothing.

    `notices` says whatever `layout` had to guess.
    """

    def __init__(self, lines: Sequence[str], separator: str, race_day: date) -> None:
        self.notices: list[str] = []
        self._separator = separator
        self._race_day = race_day
        rows = _rows_with_times(lines, separator)
        # A tie goes to the later line, since a file that is joined halfway begins with a cut one.
        ((time_columns, _),) = Counter(map(_time_columns, reversed(rows))).most_common(1)
        self._time_columns: tuple[int, ...] = time_columns
        self._rows = [row for row in rows if _time_columns(row) == time_columns]
        self._headings = _find_headings(lines, separator)

    def layout(self) -> ColumnLayout:
        """Give the layout, or refuse a file in which the chip's column can't be told."""
        time_column = self._find_time_column()
        date_column = self._find_date_column()
        has_two_columns = self._time_goes_on_after(time_column)
        times = self._column(time_column)
        taken = {*self._time_columns, date_column}
        if has_two_columns:
            taken.add(time_column + 1)
            endings = self._column(time_column + 1)
            times = [self._separator.join(pair) for pair in zip(times, endings, strict=True)]
        moments = [moment for moment in map(MOMENT.fullmatch, times) if moment]
        chip_column = self._find_chip_column(time_column, date_column, taken)

        dates = [moment["date"] for moment in moments if moment["date"]]
        self._note_doubtful_date(dates if date_column is None else self._column(date_column))
        if any(moment["zone"] for moment in moments):
            self.notices.append("The time zone was ignored. If it is not yours, give an offset.")
        return ColumnLayout(
            self._name(chip_column, time_column, date_column),
            self._separator,
            chip_column,
            time_column,
            date_column,
            has_two_columns,
            self._race_day,
            _fixed_decimals([moment["fraction"] or "" for moment in moments]),
            times_in_a_line=len(self._time_columns),
        )

    def _find_time_column(self) -> int:
        if len(self._time_columns) == 1:
            return self._time_columns[0]
        headed = [each for each in self._headed(_TIME_HEADINGS) if each in self._time_columns]
        column = (headed or self._time_columns)[0]
        self.notices.append(f"Several columns hold times. Column {column + 1} was used.")
        return column

    def _find_date_column(self) -> int | None:
        if columns := self._columns_like(DATE_PATTERN):
            return columns[0]
        # Dates that can't be read must be refused, and not passed over.
        if headed := [each for each in self._headed(["date"]) if each not in self._time_columns]:
            return headed[0]
        # A spreadsheet's count of days looks like a chip, so it counts only in RACE RESULT's place.
        if self._time_columns == (_MAKERS_TIME_COLUMN,) and all(
            any(is_near(day, self._race_day) for day in possible_days(text))
            for text in self._column(_RACE_RESULT_DATE_COLUMN)
        ):
            return _RACE_RESULT_DATE_COLUMN
        return None

    def _time_goes_on_after(self, column: int) -> bool:
        if column + 1 in self._columns_like(r"[AaPp]\.?[Mm]\.?"):
            return True
        if column == 0 or len(self._headings) > column + 1 or not self._may_be_decimals(column + 1):
            return False
        self.notices.append(f"Column {column + 2} was read as thousandths of a second.")
        return True

    def _may_be_decimals(self, column: int) -> bool:
        """Tell whether a column may be the end of `12:30:45,750`, split at its decimal comma."""
        return (
            self._separator == ","
            and column in self._columns_like(r"[0-9]{3}")
            and column - 1 in self._columns_like(rf"(.* )?{CLOCK_PATTERN}")
        )

    def _find_chip_column(
        self, time_column: int, date_column: int | None, taken: set[int | None]
    ) -> int:
        if headed := [each for each in self._headed(_CHIP_HEADINGS) if each not in taken]:
            return headed[0]
        if self._makers_name(time_column, date_column):
            return _MAKERS_CHIP_COLUMN
        codes = [each for each in self._columns_of_codes() if each not in taken]
        if len(codes) == 1:
            return codes[0]
        if not codes:
            raise self._no_chips_error()
        likely = [each for each in codes if each < time_column]
        if len(likely) > 1:  # A reader's or a port's number stays the same.
            likely = [each for each in likely if len(set(self._column(each))) > 1]
        elif not likely and not self._may_be_decimals(codes[0]):
            likely = codes[:1]
        if len(likely) != 1:
            raise ClubroomError(
                f"The chip could be in column {listed([each + 1 for each in codes], 'or')}.",
                "Add a line of headings at the top, with “Chip” over the right column.",
            )
        self.notices.append(
            f"Column {likely[0] + 1} was taken for the chip. If it is another, head that “Chip”."
        )
        return likely[0]

    def _no_chips_error(self) -> ClubroomError:
        if self._columns_like(ROUNDED_NUMBER.pattern):
            return ClubroomError(
                "The file has times, but no column of chips.",
                "Choose the reader's own file. A spreadsheet has rounded its chips.",
            )
        return ClubroomError(
            "Most of the lines that have a time have no chip that can be read.",
            "Choose the reader's own file. If this is it, delete its damaged lines.",
        )

    def _columns_of_codes(self) -> list[int]:
        """List the columns that could hold chips. Those without digits are a last resort."""
        columns = self._columns_like(CHIP.pattern, as_chips=True)
        with_digits = self._columns_like(r".*[0-9].*")
        return [each for each in columns if each in with_digits] or columns

    def _makers_name(self, time_column: int, date_column: int | None) -> str | None:
        if time_column != _MAKERS_TIME_COLUMN or 0 not in self._columns_like(r"[0-9]+(\.0)?"):
            return None
        if date_column == _RACE_RESULT_DATE_COLUMN:
            return "RACE RESULT"
        return "RFID Timing" if date_column is None else None

    def _name(self, chip_column: int, time_column: int, date_column: int | None) -> str:
        maker = self._makers_name(time_column, date_column)
        if maker and chip_column == _MAKERS_CHIP_COLUMN:
            return maker
        is_dated = time_column in self._columns_like(rf"{DATE_PATTERN} .*")
        if (self._separator, chip_column, time_column) == ("\t", 0, 1) and is_dated:
            return "RFID Timing with tabs"
        return "Chip and time"

    def _note_doubtful_date(self, dates: Sequence[str]) -> None:
        for text in dates:
            if len(possible_days(text)) > 1:
                with suppress(DamagedLineError):  # Its line will be listed with that cause.
                    day = read_day(text, self._race_day)
                    self.notices.append(f"{quoted(text)} was read as {day}, to suit the race.")
                    return

    def _headed(self, patterns: Sequence[str]) -> list[int]:
        return [
            column
            for pattern in patterns
            for column, heading in enumerate(self._headings)
            if re.fullmatch(pattern, heading)
        ]

    def _columns_like(self, pattern: str, as_chips: bool = False) -> list[int]:
        """List the columns in which most cells fit a pattern."""
        fits = re.compile(pattern).fullmatch
        counts = Counter(
            column
            for row in self._rows
            for column, cell in enumerate(row)
            if fits(chip_code(cell) if as_chips else cell)
        )
        return sorted(column for column, count in counts.items() if count * 2 >= len(self._rows))

    def _column(self, column: int) -> list[str]:
        return [row[column] if column < len(row) else "" for row in self._rows]


def _cells(line: str, separator: str) -> list[str]:
    try:
        return [cell.strip() for cell in split_into_cells(line, separator)]
    except DamagedLineError:
        return []


def _rows_with_times(lines: Sequence[str], separator: str) -> list[list[str]]:
    rows = [_cells(line, separator) for line in lines]
    return [row for row in rows if len(row) > 1 and _time_columns(row)]


def _time_columns(row: Sequence[str]) -> tuple[int, ...]:
    return tuple(column for column, cell in enumerate(row) if MOMENT.fullmatch(cell))


def _find_headings(lines: Sequence[str], separator: str) -> list[str]:
    """Give the last line of headings above the reads, with only their letters in lower case."""
    headings: list[str] = []
    for line in lines:
        cells = _cells(line, separator)
        if len(cells) > 1 and _time_columns(cells):
            break
        words = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells]
        # Among spaces, a title such as "Chip reads" would pass for headings.
        is_title = separator == " " and "time" not in words
        if len([word for word in words if word.isalpha()]) > 1 and not is_title:
            headings = words
    return headings


def _fixed_decimals(fractions: Sequence[str]) -> int:
    """Tell how many decimals every whole time has, or 0 if the reader varies them."""
    if not fractions:
        return 0
    counts = Counter(map(len, fractions))
    usual = max(counts, key=lambda decimals: (counts[decimals], decimals))
    others = len(fractions) - counts[usual]
    # Some software writes .75 for .750. That shortens one time in ten, and ends none in 0.
    keeps_zeros = any(len(each) == usual and each.endswith("0") for each in fractions)
    drops_zeros = not keeps_zeros and others > max(2, len(fractions) / 25)
    return 0 if drops_zeros or others > counts[usual] else usual
