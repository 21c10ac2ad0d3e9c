"""Reading a date as people and spreadsheets write it."""

import re
from datetime import date, timedelta

from clubroom.common.domain.dates import MONTH_NAMES
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted

_ISO = re.compile(r"(?:19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")
_TIME_OF_DAY = re.compile(r"[ t,]+[0-9]{1,2}:[0-9]{2}[-+0-9:. apmzutcg]*$")
_FILLERS = re.compile(r"(?<=[0-9])(?:st|nd|rd|th)\b|\bof\b")
_PARTS = re.compile(r"[0-9]+|[^-0-9/.,'’ ]+")
_SPREADSHEETS_DAY_ZERO = date(1899, 12, 30)
_YEARS = range(1900, 2200)


def proves_month_first(text: str) -> bool | None:
    """True for 4/25/1986, False for 25/4/1986, and None where the order doesn't show."""
    parts = [] if _ISO.fullmatch(text) else _parts(text)
    if len(parts) == 3 and all(map(_is_number, parts)) and len(parts[0]) <= 2:
        low, high = sorted(map(int, parts[:2]))
        if 1 <= low <= 12 < high <= 31:
            return high == int(parts[1])
    return None


def read_date(text: str, month_first: bool = False, before: date = date(2100, 1, 1)) -> date:
    """A two-digit year is the latest such year that puts the date before `before`."""
    try:
        found = date.fromisoformat(text) if _ISO.fullmatch(text) else None
        found = found or _from_parts(_parts(text), month_first, before)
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


def _parts(text: str) -> list[str]:
    text = re.sub(r"^([0-9]{5})[.,]0+$", r"\1", text)
    bare = _WEEKDAY.sub("", lower_case_line(text, 60))
    return _PARTS.findall(_FILLERS.sub(" ", _TIME_OF_DAY.sub("", bare)))


def _from_parts(parts: list[str], month_first: bool, before: date) -> date:
    if len(parts) == 1 and len(parts[0]) == 5:  # A date cell that lost its format.
        return _SPREADSHEETS_DAY_ZERO + timedelta(int(parts[0]))
    if len(parts) == 1 and len(parts[0]) == 8:
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]]
    first, second, third = parts
    if _is_number(first) and len(first) == 4:
        year, month, day = first, second, third
    elif not _is_number(first) or (month_first and _is_number(second)):
        month, day, year = first, second, third
    else:
        day, month, year = first, second, third
    month_and_day = (_month(month), int(day))
    if len(year) != 2:
        return date(int(year), *month_and_day)
    full_year = before.year // 100 * 100 + int(year)
    is_too_late = (full_year, *month_and_day) >= (before.year, before.month, before.day)
    return date(full_year - 100 * is_too_late, *month_and_day)


def _month(text: str) -> int:
    if _is_number(text):
        return int(text)
    (number,) = (
        n for n, name in enumerate(MONTH_NAMES, 1) if len(text) > 2 and name.startswith(text)
    )
    return number


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit()
