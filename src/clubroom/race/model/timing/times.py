"""The time that a runner took, and the reading of it in all the ways that people write one."""

import math
import re
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted

_MILLISECONDS_PER_SECOND = 1000
_SECONDS_PER_MINUTE = 60
_MINUTES_PER_HOUR = 60
_SECONDS_PER_HOUR = 3600
_SECONDS_PER_DAY = 86_400

_LONGEST_HOURS = 100
# Every runner's time is below this, in milliseconds.
LONGEST_TIME = _LONGEST_HOURS * _SECONDS_PER_HOUR * _MILLISECONDS_PER_SECOND
_LONGEST_TEXT = 80

# 12, 12.5 or 12,5
_DECIMAL = r"[0-9]{1,9}(?:[.,][0-9]{1,20})?"
# 3:45:12, as nearly every time is written.
_USUAL_TIME = re.compile(r"([0-9]{1,2}):([0-5][0-9]):([0-5][0-9])")
# 3:45:12.5 or 3.45.12. A spreadsheet may show it as a moment in its calendar's first day.
_THREE_PARTS = re.compile(
    rf"""
    (?: 1899-12-3[01][ t] | 3[01]/12/1899[ ] | 0[ ]days[ ] )?
    (?P<hours>[0-9]{{1,3}})   (?P<separator>[:.])
    (?P<minutes>[0-9]{{1,2}}) (?P=separator)
    (?P<seconds>{_DECIMAL})
    (?P<am>[ ]?am)?
    """,
    re.VERBOSE,
)
# 3h45m12s, 3 hours 45 min, 3h45'12" or the PT3H45M12S of ISO 8601.
_WITH_UNITS = re.compile(
    rf"""
    (?:pt)?
    (?: (?P<hours>{_DECIMAL})     [ ]? h(?:ou)?r?s?                        [ ,:]* )?
    (?: (?P<minutes>[0-9]{{1,4}}) [ ]? (?:m(?:in(?:ute)?s?)?|['’\u2032])   [ ,:]* )?
    (?: (?P<seconds>{_DECIMAL})   [ ]? (?:s(?:ec(?:ond)?s?)?|["”\u2033]|'')       )?
    """,
    re.VERBOSE,
)
# 3:45 or 13512, which means nothing without a `TimeUnit`.
_SHORT_TIME = re.compile(rf"(?:(?P<first>[0-9]{{1,4}}):)?(?P<last>{_DECIMAL})")


class TimeUnit(StrEnum):
    """What the first number counts in a short time, such as 3:45 or 13512."""

    HOURS = "hours"
    MINUTES = "minutes"
    SECONDS = "seconds"
    DAYS = "days"

    @property
    def seconds(self) -> int:
        """The length of this unit in seconds."""
        return _SECONDS_PER_UNIT[self]


_SECONDS_PER_UNIT = {
    TimeUnit.DAYS: _SECONDS_PER_DAY,
    TimeUnit.HOURS: _SECONDS_PER_HOUR,
    TimeUnit.MINUTES: _SECONDS_PER_MINUTE,
    TimeUnit.SECONDS: 1,
}


# A decimal of a larger unit is never exact, and rounding it up would add a second.
_DECIMAL_PLACES_OF_SECONDS = {
    TimeUnit.DAYS: 1,
    TimeUnit.HOURS: 0,
    TimeUnit.MINUTES: 0,
    TimeUnit.SECONDS: 3,
}


class RaceTime(NamedTuple):
    """How long a runner took. It is compared by the millisecond, and shown rounded up (R2)."""

    milliseconds: int

    def __str__(self) -> str:
        return _in_hours_minutes_and_seconds(
            math.ceil(self.milliseconds / _MILLISECONDS_PER_SECOND)
        )

    @property
    def official(self) -> int:
        """The time in milliseconds, rounded up to a whole second."""
        return math.ceil(self.milliseconds / _MILLISECONDS_PER_SECOND) * _MILLISECONDS_PER_SECOND

    @property
    def unrounded(self) -> str:
        """The time as text with any fraction of a second, such as 3:45:12.4."""
        fraction = self.milliseconds % _MILLISECONDS_PER_SECOND
        if not fraction:
            return str(self)
        whole_seconds = RaceTime(self.milliseconds - fraction)
        return f"{whole_seconds}.{fraction:03}".rstrip("0")

    @property
    def as_read(self) -> str:
        """The time as an import's preview shows it."""
        return self.unrounded


@lru_cache(_SECONDS_PER_DAY)  # A large field's times and splits share the same seconds.
def _in_hours_minutes_and_seconds(all_seconds: int) -> str:
    minutes, seconds = divmod(all_seconds, _SECONDS_PER_MINUTE)
    hours, minutes = divmod(minutes, _MINUTES_PER_HOUR)
    return f"{hours}:{minutes:02}:{seconds:02}"


def read_time(text: str, unit: TimeUnit | None = None) -> RaceTime:
    """Read a runner's time. A short one, such as 3:45, is refused as ambiguous without a `unit`."""
    seconds: Fraction | int | None
    if usual := _USUAL_TIME.fullmatch(text):  # Whole numbers are far quicker than fractions.
        hours, minutes, whole_seconds = map(int, usual.groups())
        seconds = hours * _SECONDS_PER_HOUR + minutes * _SECONDS_PER_MINUTE + whole_seconds
    else:
        seconds = _seconds_in(lower_case_line(text, _LONGEST_TEXT), unit)
    if seconds is None:
        raise ClubroomError(
            f"{quoted(text)} is not a time.", "Give hours, minutes and seconds, such as 3:45:12."
        )
    if not 0 < seconds < _LONGEST_HOURS * _SECONDS_PER_HOUR:
        raise ClubroomError(
            f"{quoted(text)} can't be a runner's time.",
            f"Give one above zero and under {_LONGEST_HOURS} hours.",
        )
    return RaceTime(math.ceil(seconds * _MILLISECONDS_PER_SECOND))


def _seconds_in(text: str, unit: TimeUnit | None) -> Fraction | None:
    """Read a time in any spelling as an exact number of seconds, or None if it is no time."""
    if found := _THREE_PARTS.fullmatch(text):
        return _seconds_in_three_parts(found)
    if found := _SHORT_TIME.fullmatch(text):
        if unit is None:
            raise AmbiguousInputError(
                f"{quoted(text)} could be in hours or in minutes.",
                "Give hours, minutes and seconds, such as 3:45:00.",
                "time_unit",
            )
        return _seconds_in_short_time(found, unit)
    if found := _WITH_UNITS.fullmatch(text):
        return _seconds_with_units(found)
    return None


def _seconds_in_three_parts(found: re.Match[str]) -> Fraction | None:
    hours = int(found["hours"])
    minutes = int(found["minutes"])
    seconds = _exact(found["seconds"])
    if minutes >= _MINUTES_PER_HOUR or seconds >= _SECONDS_PER_MINUTE:
        return None
    if found["am"]:
        hours %= 12  # A spreadsheet shows 0:45:00 as 12:45:00 AM.
    return hours * _SECONDS_PER_HOUR + minutes * _SECONDS_PER_MINUTE + seconds


def _seconds_in_short_time(found: re.Match[str], unit: TimeUnit) -> Fraction | None:
    last = _exact(found["last"])
    if found["first"] is None:
        return round(last * unit.seconds, _DECIMAL_PLACES_OF_SECONDS[unit])
    # After a colon come sixtieths, which only hours and minutes have.
    if unit not in (TimeUnit.HOURS, TimeUnit.MINUTES) or last >= 60:
        return None
    return (int(found["first"]) + last / 60) * unit.seconds


def _seconds_with_units(found: re.Match[str]) -> Fraction | None:
    """Add up the parts, of which only the largest may reach 60: 90m is a time, but not 2h70m."""
    if not any(found.groups()):
        return None
    hours = _exact(found["hours"])
    minutes = _exact(found["minutes"])
    seconds = _exact(found["seconds"])
    if hours and minutes >= _MINUTES_PER_HOUR:
        return None
    if (hours or minutes) and seconds >= _SECONDS_PER_MINUTE:
        return None
    return hours * _SECONDS_PER_HOUR + minutes * _SECONDS_PER_MINUTE + seconds


def _exact(number: str | None) -> Fraction:
    """Read a number that has a decimal point or comma. A part that was left out is zero."""
    return Fraction((number or "0").replace(",", "."))
