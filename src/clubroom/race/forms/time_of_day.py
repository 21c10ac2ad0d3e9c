"""The reading of a time of day: to the minute on a rota, and to the millisecond for a start.

A rota may say just 9 or 0930. A start may not, since that could be seconds without their sign.
"""

import re
from datetime import datetime, time, timedelta

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.dates import read_date

_ROTA_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-5][0-9]))?(?::00)? ?(?P<half>am|pm)?"
)
_EXACT_TIME = re.compile(
    r"(?P<hour>[01]?[0-9]|2[0-3])[:.](?P<minute>[0-5][0-9])"
    r"(?:[:.](?P<seconds>[0-5][0-9](?:[.,][0-9]+)?))?"
)
_DATE_AND_TIME = re.compile(r"(?P<date>2[0-9]{3}-[0-9]{2}-[0-9]{2})[Tt ](?P<time>.{4,30})")
_SHIFT = re.compile(r"(?P<sign>[-−+]) ?(?P<seconds>[0-9]{1,5}(?:[.,][0-9]+)?) ?s?")
_LAST_MILLISECOND_OF_A_MINUTE = 59_999


def read_time_of_day(text: str) -> time:
    """Read a time such as 09:30, 9.30, 0930, 9h30 or 1pm."""
    if found := _ROTA_TIME.fullmatch(text.lower()):
        hour, minute = int(found["hour"]), int(found["minute"] or 0)
        if found["half"] is None and hour <= 23:
            return time(hour, minute)
        if found["half"] == "am" and hour <= 12:
            return time(hour % 12, minute)
        if found["half"] == "pm" and hour <= 12:
            return time(hour % 12 + 12, minute)
    raise ClubroomError(f"{quoted(text)} is not a time of day.", "Write one such as 09:30.")


def read_start_time(text: str) -> datetime | time | timedelta:
    """Read a start's time of day, such as 10:00:05, or seconds to move it by, such as -5.

    A local date may come first, as in 2027-04-18T10:00:05.
    """
    text = text.strip()
    if found := _DATE_AND_TIME.fullmatch(text):
        time_of_day = read_start_time(found["time"])
        if isinstance(time_of_day, time):
            return datetime.combine(read_date(found["date"]), time_of_day)
    if found := _SHIFT.fullmatch(text):
        shift = timedelta(milliseconds=_milliseconds(found["seconds"]))
        return shift if found["sign"] == "+" else -shift
    if found := _EXACT_TIME.fullmatch(text):
        into_minute = min(_milliseconds(found["seconds"] or "0"), _LAST_MILLISECOND_OF_A_MINUTE)
        second, millisecond = divmod(into_minute, 1000)
        return time(int(found["hour"]), int(found["minute"]), second, millisecond * 1000)
    raise ClubroomError(
        f"{quoted(text)} is not a time of day.",
        "Give one such as 10:00:05, or seconds to move it by, such as -5.",
    )


def _milliseconds(seconds: str) -> int:
    return round(float(seconds.replace(",", ".")) * 1000)
