"""Reading the chip, the date and the time of day in one line of a reader's file.

The same few texts come up in thousands of lines, so each is worked out only once.
"""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from clubroom.common.domain.text import quoted
from clubroom.race.model.chips.reader_time import reader_time
from clubroom.race.model.chips.reads import chip_code

NO_DATE = "0000-00-00"
DATE_PATTERN = (
    r"(?:[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}"
    r"|[0-9]{1,2}[-/. ][A-Za-z]{3,9}[-/. ][0-9]{2,4}"
    r"|[A-Za-z]{3,9}[ ][0-9]{1,2},?[ ][0-9]{4})"
)
CLOCK_PATTERN = r"[0-9]{1,2}:[0-9]{2}:[0-9]{2}"
# A time of day with seconds, and all that may stand with it in one column.
MOMENT = re.compile(
    rf"""
    (?:(?P<date>{DATE_PATTERN})(?:,?[ ]+|T))??
    (?P<clock>{CLOCK_PATTERN})
    (?:[.,](?P<fraction>[0-9]{{1,9}}))?
    (?:[ ,;|\t]*(?P<half>[AaPp])\.?[Mm]\.?|[ ]?(?P<zone>Z|[-+][0-9]{{2}}:?[0-9]{{2}}))?
    """,
    re.VERBOSE,
)
CHIP = re.compile(r"[0-9A-Z][-_0-9A-Z]{0,63}")
# What a spreadsheet makes of a long chip: 5.8E+10, 5.8E10 or 6E+10. But 6E10 may be a real one.
ROUNDED_NUMBER = re.compile(r"[0-9][.,][0-9]+[Ee]\+?[0-9]+|[0-9][Ee]\+[0-9]+")
# Every way to write tenths, hundredths and thousandths of a second: "75" is 750.
MILLISECONDS_BY_FRACTION = {
    f"{number:0{digits}}": number * unit
    for digits, unit in ((1, 100), (2, 10), (3, 1))
    for number in range(1000 // unit)
}

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_DAYS_NEAR_THE_RACE = 7
_REMEMBERED = 2**17  # More than a day has seconds, or a race has chips.


class DamagedLineError(Exception):
    """A finding that a line is no read. Its text is the cause, as a sentence."""


@lru_cache(_REMEMBERED)
def read_chip(text: str) -> str:
    """Give the code of the chip in a column."""
    code = chip_code(text)
    if "E" in code and ROUNDED_NUMBER.fullmatch(code):
        raise DamagedLineError(f"A spreadsheet has rounded the chip to {quoted(text)}.")
    if not code:
        raise DamagedLineError("It has no chip.")
    if not CHIP.fullmatch(code):
        raise DamagedLineError(f"{quoted(text)} is not a chip.")
    return code


@lru_cache(_REMEMBERED)
def read_clock(text: str, half: str | None = None) -> int:
    """Give `12:30:45` or `123045` as milliseconds since midnight. `half` begins AM or PM."""
    digits = text.replace(":", "")
    hours, minutes, seconds = int(digits[:-4]), int(digits[-4:-2]), int(digits[-2:])
    if hours > (12 if half else 23) or minutes > 59 or seconds > 59:
        raise DamagedLineError(f"{quoted(text)} is not a time of day.")
    if half:
        hours = hours % 12 + (12 if half in "Pp" else 0)
    return ((hours * 60 + minutes) * 60 + seconds) * 1000


def read_fraction(digits: str) -> int:
    """Give a second's decimals as milliseconds. Anything finer is dropped."""
    return MILLISECONDS_BY_FRACTION[digits[:3] or "0"]


@lru_cache(_REMEMBERED)
def read_whole_second(time: str, day: str, race_day: date) -> int | None:
    """Give the reader time of a sound time that ends with its seconds, or else None.

    `day` is the text of any column of dates.
    """
    moment = MOMENT.fullmatch(time)
    if not moment or not time.endswith(moment["clock"]):
        return None
    try:
        return reader_time(read_day(moment["date"] or day, race_day), read_clock(moment["clock"]))
    except DamagedLineError:
        return None


@lru_cache
def read_day(text: str, race_day: date) -> date | None:
    """Give the day that a date means, or None for none. The race's day settles 03/04/2027."""
    if text in ("", NO_DATE):
        return None
    days = possible_days(text)
    if not days:
        raise DamagedLineError(f"{quoted(text)} is not a real date.")
    if len(days) == 1:
        return days[0]
    near = [day for day in days if is_near(day, race_day)]
    if len(near) != 1:
        raise DamagedLineError(f"The date {quoted(text)} could be {days[0]} or {days[1]}.")
    return near[0]


def is_near(day: date, race_day: date) -> bool:
    """Tell whether a day is close enough to the race's for a reader to have been at work."""
    return abs((day - race_day).days) <= _DAYS_NEAR_THE_RACE


def possible_days(text: str) -> list[date]:
    """List every day that a date could mean, with its day, its month or its year first."""
    if re.fullmatch(r"[0-9]{5}", text):  # A spreadsheet's count of days.
        return [_SPREADSHEET_DAY_ZERO + timedelta(days=int(text))]
    if not re.fullmatch(DATE_PATTERN, text):
        return []
    first, second, third = re.split(r"[-/., ]+", text.lower())
    orders = [(third, second, first), (first, second, third), (third, first, second)]
    days = set()
    for year, month, day in orders:
        if len(year) in (len("YY"), len("YYYY")) and len(day) <= len("DD"):
            with suppress(ValueError):
                month_number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
                century = 2000 if len(year) == len("YY") else 0
                days.add(date(century + int(year), month_number, int(day)))
    return sorted(days)
