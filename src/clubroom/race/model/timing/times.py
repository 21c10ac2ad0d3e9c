"""How long a runner took."""

import math
import re
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted

_LONGEST_HOURS = 100
LONGEST_TIME = _LONGEST_HOURS * 3_600_000
_DECIMAL = r"[0-9]{1,9}(?:[.,][0-9]{1,20})?"
_PLAIN = re.compile(r"([0-9]{1,2}):([0-5][0-9]):([0-5][0-9])")
_THREE_PARTS = re.compile(rf"([0-9]{{1,3}})([:.])([0-9]{{1,2}})\2({_DECIMAL})")
_WITH_UNITS = re.compile(
    rf"(?:pt)?(?:({_DECIMAL}) ?h(?:ou)?r?s?[ ,:]*)?"
    rf"(?:([0-9]{{1,4}}) ?(?:m(?:in(?:ute)?s?)?|['’′])[ ,:]*)?"  # noqa: RUF001
    rf"(?:({_DECIMAL}) ?(?:s(?:ec(?:ond)?s?)?|[\"”″]|''))?"
)
_SHORT = re.compile(rf"(?:([0-9]{{1,4}}):)?({_DECIMAL})")
# Spreadsheets keep a duration as a moment in their calendar's first day.
_AS_A_MOMENT = re.compile(r"(?:1899-12-3[01][ t]|3[01]/12/1899 |0 days )?(.*?)( ?am)?")


class TimeUnit(StrEnum):
    """What the first number counts, in a time that lacks some of its three parts."""

    HOURS = "hours"
    MINUTES = "minutes"
    SECONDS = "seconds"
    DAYS = "days"

    @property
    def seconds(self) -> int:
        return {"days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}[self]


class RaceTime(NamedTuple):
    """Ordered by the millisecond, and shown rounded up to the second (R2)."""

    milliseconds: int

    def __str__(self) -> str:
        seconds = self.official // 1000
        return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"

    @property
    def official(self) -> int:
        """In milliseconds, rounded up to the second."""
        return -(-self.milliseconds // 1000) * 1000

    @property
    def unrounded(self) -> str:
        fraction = self.milliseconds % 1000
        whole = RaceTime(self.milliseconds - fraction)
        return f"{whole}.{fraction:03}".rstrip("0") if fraction else str(whole)


def read_time(text: str, unit: TimeUnit | None = None) -> RaceTime:
    seconds: Fraction | int | None
    if found := _PLAIN.fullmatch(text):
        seconds = int(found[1]) * 3600 + int(found[2]) * 60 + int(found[3])
    else:
        seconds = _seconds_in(lower_case_line(text, 80), unit)
    if seconds is None:
        raise ClubroomError(
            f"{quoted(text)} is not a time.", "Give hours, minutes and seconds, such as 3:45:12."
        )
    if not 0 < seconds < _LONGEST_HOURS * 3600:
        raise ClubroomError(
            f"{quoted(text)} can't be a runner's time.",
            f"Give one above zero and under {_LONGEST_HOURS} hours.",
        )
    return RaceTime(math.ceil(seconds * 1000))


def _seconds_in(text: str, unit: TimeUnit | None) -> Fraction | None:
    moment = _AS_A_MOMENT.fullmatch(text)
    if moment and (found := _THREE_PARTS.fullmatch(moment[1])):
        hours, minutes, seconds = int(found[1]), int(found[3]), _exact(found[4])
        hours = hours % 12 if moment[2] else hours
        return hours * 3600 + minutes * 60 + seconds if minutes < 60 and seconds < 60 else None
    if found := _SHORT.fullmatch(text):
        return _short_time(text, found[1], _exact(found[2]), unit)
    if (found := _WITH_UNITS.fullmatch(text)) and any(found.groups()):
        parts = list(map(_exact, found.groups()))
        overflows = any(any(parts[:n]) and parts[n] >= 60 for n in (1, 2))
        return None if overflows else parts[0] * 3600 + parts[1] * 60 + parts[2]
    return None


def _short_time(
    text: str, first: str | None, last: Fraction, unit: TimeUnit | None
) -> Fraction | None:
    if unit is None:
        raise AmbiguousInputError(
            f"{quoted(text)} could be in hours or in minutes.",
            "Give hours, minutes and seconds, such as 3:45:00.",
            "time_unit",
        )
    if first is None:
        # A fraction of a day is never exact, and rounding it up would add a second.
        return round(last * unit.seconds, 1 if unit is TimeUnit.DAYS else 3)
    has_sixtieths = unit in (TimeUnit.HOURS, TimeUnit.MINUTES)
    return (int(first) + last / 60) * unit.seconds if has_sixtieths and last < 60 else None


def _exact(number: str | None) -> Fraction:
    return Fraction((number or "0").replace(",", "."))
