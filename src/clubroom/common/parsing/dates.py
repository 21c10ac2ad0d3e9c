"""Reading a date as people and spreadsheets write it."""

import re
from datetime import date, timedelta

from clubroom.common.domain.dates import MONTH_NAMES
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted

_ISO_DATE = re.compile(r"(?:19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}")
_THREE_SHORT_NUMBERS = re.compile(r"([0-9]{2})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")
_TIME_OF_DAY = re.compile(r"[ t,]+[0-9]{1,2}:[0-9]{2}[-+0-9:. apmzutcg]*$")
_FILLERS = re.compile(r"(?<=[0-9])(?:st|nd|rd|th)\b|\bof\b")
_NUMBER_OR_WORD = re.compile(r"[0-9]+|[^-0-9/.,'’ ]+")

# A spreadsheet's date cell that has lost its format holds a count of days, such as 28893.
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_DAY_COUNT_LENGTH = 5
_DAY_COUNT_WITH_DECIMALS = re.compile(r"^([0-9]{5})[.,]0+$")

_LONGEST_DATE = 60
_SHORTEST_MONTH_NAME = 3
_LONGEST_MONTH = 31
_MONTHS = range(1, 13)
_DAYS_THAT_ARE_NO_MONTH = range(13, 32)
_YEARS = range(1900, 2200)


def proves_month_first(text: str) -> bool | None:
    """Tell whether a date can only have been written with its month before its day.

    It is True for 4/25/1986, False for 25/4/1986, and None where the order doesn't show.
    """
    if _ISO_DATE.fullmatch(text):
        return None
    parts = _split_into_parts(text)
    if len(parts) != 3 or not all(map(_is_number, parts)):
        return None
    first, second, _ = parts
    if len(first) > 2:  # The year comes first.
        return None
    if int(first) in _MONTHS and int(second) in _DAYS_THAT_ARE_NO_MONTH:
        return True
    if int(first) in _DAYS_THAT_ARE_NO_MONTH and int(second) in _MONTHS:
        return False
    return None


def proves_year_first(text: str) -> bool:
    """Tell whether a date of three short numbers can only begin with its year, as 96-02-14 must."""
    found = _THREE_SHORT_NUMBERS.fullmatch(text.strip())
    if not found:
        return False
    year, month, day = map(int, found.groups())
    return (year == 0 or year > _LONGEST_MONTH) and month in _MONTHS and 0 < day <= _LONGEST_MONTH


def read_date(
    text: str,
    month_first: bool = False,
    before: date = date(2100, 1, 1),
    *,
    year_first: bool = False,
) -> date:
    """Read a date in any of its usual spellings, ignoring a weekday or a time of day.

    `month_first` decides what 3/4/1986 means, and `year_first` what 96-02-14 does. A two-digit
    year is the latest such year that puts the date before `before`.
    """
    try:
        if _ISO_DATE.fullmatch(text):
            found = date.fromisoformat(text)
        else:
            parts = _split_into_parts(text)
            if year_first and all(len(part) <= len("YY") for part in parts[::2]):
                parts.reverse()  # It now has the day first.
            found = _date_from_parts(parts, month_first, before)
    except (ValueError, OverflowError):
        raise ClubroomError(
            f"{quoted(text)} is not a real date.",
            "Give the day, month and year, as in 25/04/2027 or 2027-04-25.",
        ) from None
    if found.year not in _YEARS:
        raise ClubroomError(
            f"{quoted(text)} is not a real date from {_YEARS[0]} to {_YEARS[-1]}.",
            "Check the year.",
        )
    return found


def _split_into_parts(text: str) -> list[str]:
    """Return a date's numbers and words: "Wed 7th of Feb 1979 12:00" gives 7, feb and 1979."""
    text = _DAY_COUNT_WITH_DECIMALS.sub(r"\1", text)
    text = lower_case_line(text, _LONGEST_DATE)
    text = _WEEKDAY.sub("", text)
    text = _TIME_OF_DAY.sub("", text)
    text = _FILLERS.sub(" ", text)
    return _NUMBER_OR_WORD.findall(text)


def _date_from_parts(parts: list[str], month_first: bool, before: date) -> date:
    """Make the date that these numbers and words spell, or raise ValueError."""
    if len(parts) == 1:
        return _date_from_digits(parts[0])
    if len(parts) != 3:
        raise ValueError("A date has a day, a month and a year.")
    first, second, third = parts
    if _is_number(first) and len(first) == len("YYYY"):
        year, month, day = first, second, third
    elif not _is_number(first) or (month_first and _is_number(second)):
        month, day, year = first, second, third
    else:
        day, month, year = first, second, third
    if len(year) == len("YY"):
        return _latest_date_before(before, int(year), _read_month(month), int(day))
    return date(int(year), _read_month(month), int(day))


def _date_from_digits(digits: str) -> date:
    """Read a date that has no separators: a spreadsheet's count of days, or 19790207."""
    if len(digits) == _DAY_COUNT_LENGTH:
        return _SPREADSHEET_DAY_ZERO + timedelta(days=int(digits))
    if len(digits) == len("YYYYMMDD") and _is_number(digits):
        return date.fromisoformat(digits)
    raise ValueError("It is too long or too short for a date.")


def _latest_date_before(before: date, two_digit_year: int, month: int, day: int) -> date:
    century = before.year - before.year % 100
    year = century + two_digit_year
    # Not compared as dates, since 29 February may exist only in the earlier century.
    if (year, month, day) >= (before.year, before.month, before.day):
        year -= 100
    return date(year, month, day)


def _read_month(text: str) -> int:
    """Read a month's number, its name or the start of its name."""
    if _is_number(text):
        return int(text)
    if len(text) >= _SHORTEST_MONTH_NAME:
        for number, name in enumerate(MONTH_NAMES, start=1):
            if name.startswith(text):
                return number
    raise ValueError("No month has that name.")


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit()
