"""Reading weekdays, hours and opening hours as people type them."""

import re
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, lower_case_line, quoted
from clubroom.sign.model.schedule import (
    EVERY_DAY,
    MINUTES_IN_A_DAY,
    NEXT_DAY,
    WEEKDAYS,
    Hours,
    OpeningHours,
    Schedule,
)

_LONGEST_TEXT = 400
_TO = re.compile(r" *(?:[-\u2010-\u2014−]+|(?<![a-z])(?:to|till?|until|through|thru)(?![a-z])) *")

_EVERY_DAY = re.compile(r"\b(?:every ?day|daily|all week|all days|any day|all)\b")
_BETWEEN_DAYS = re.compile(r"[,;/&+: ]+|\b(?:and|on|at|the|only|every|from)\b")
_WEEKEND = frozenset((5, 6))
_GROUPS_OF_DAYS = {"weekday": EVERY_DAY - _WEEKEND, "weekend": _WEEKEND, "daily": EVERY_DAY}

_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-5][0-9])(?::00)?)? ?(?:h|(?P<half>[ap])\.?m?\.?)?"
)
_NAMED_TIME = re.compile(r"(?:12 ?)?(?:(?P<noon>noon|midday)|midnight)")
_ALL_DAY = ("all day", "always", "24 hours", "24h")
_HALF_A_DAY = MINUTES_IN_A_DAY // 2
# Nobody who writes 2:00-4:00 is sure to mean the small hours, as they would be by 02:00-04:00.
_EARLIEST_LIKELY_START = 6 * 60
_EARLIEST_NIGHT = 18 * 60

# A comma parts two openings only after hours, since it also comes between days.
_BETWEEN_OPENINGS = re.compile(
    r";|(?:(?<=[0-9])|(?<=[ap]m)|(?<=noon)|(?<=night)|(?<=closed)|(?<=shut)"
    r"|(?<=all day)|(?<=next day)) ?(?:,| and )"
)
_OPENING = re.compile(
    r"(?P<days>[^0-9]*?)(?:(?P<shut>closed|shut)|(?P<hours>(?:[0-9]|noon|mid|all day).*))"
)


class _Time(NamedTuple):
    """A time of day as it was typed, with its `minutes` since midnight.

    It `is_plain` if nothing about it tells which half of the day is meant, as with 5 or 9:30.
    """

    minutes: int
    is_plain: bool
    has_am_or_pm: bool
    has_minutes: bool

    @property
    def readings(self) -> tuple[int, ...]:
        """The times that it could stand for."""
        if self.is_plain:
            return (self.minutes % _HALF_A_DAY, self.minutes % _HALF_A_DAY + _HALF_A_DAY)
        return (self.minutes,)


def read_weekdays(text: str) -> frozenset[int]:
    """Read days of the week, such as "sat,sun", "Mon-Fri", "weekends" or "Tuesdays and Thurs"."""
    line = _EVERY_DAY.sub("daily", lower_case_line(text, _LONGEST_TEXT))
    line = line.replace(".", " ").replace("week day", "weekday")
    words = _BETWEEN_DAYS.split(_TO.sub("-", line))
    weekdays: set[int] = set()
    for word in filter(None, words):
        first, is_range, last = word.partition("-")
        if word.removesuffix("s") in _GROUPS_OF_DAYS:
            weekdays |= _GROUPS_OF_DAYS[word.removesuffix("s")]
        elif is_range and first and last:
            weekdays |= _days_from(_read_weekday(first), _read_weekday(last))
        else:
            weekdays.add(_read_weekday(word))
    if not weekdays:
        raise _not_a_weekday(text)
    return frozenset(weekdays)


def read_hours(text: str) -> Hours | None:
    """Read a part of the day, such as "12:00-14:00", "12-2pm" or "22:00-02:00". All day is None."""
    line = lower_case_line(text, _LONGEST_TEXT).removeprefix("from ")
    if line in _ALL_DAY:
        return None
    times = [_read_time(part) for part in _TO.split(line.removesuffix(NEXT_DAY))]
    match times:
        case [_Time() as start, _Time() as end] if line.endswith(NEXT_DAY):
            if end.minutes < start.minutes:
                return _hours(start.minutes, end.minutes)
        case [_Time() as start, _Time() as end]:
            return _hours_between(start, end, text)
    raise ClubroomError(
        f"{quoted(text)} is not a start and an end.", "Write such as 12:00-14:00, or 9am-5.30pm."
    )


def read_opening_hours(text: str) -> OpeningHours:
    """Read hours for every day, or for some each, as in "Mon-Fri 9am-6pm; Sat 9am-1pm".

    Hours with no days before them are for the same days as the hours before. If they come first,
    they are for every day that is not named afterwards.
    """
    line = lower_case_line(text, _LONGEST_TEXT)
    if line in _ALL_DAY:
        return OpeningHours()
    parts: list[tuple[frozenset[int] | None, Hours]] = []
    weekdays = None
    unnamed_days = EVERY_DAY
    shut_days: frozenset[int] = frozenset()
    for part in filter(str.strip, _BETWEEN_OPENINGS.split(line)):
        found = _OPENING.fullmatch(part.strip())
        if not found:
            raise _not_opening_hours(part.strip())
        if found["days"].strip():
            weekdays = read_weekdays(found["days"])
            unnamed_days -= weekdays
        if found["shut"]:
            shut_days |= weekdays or EVERY_DAY
        else:
            parts.append((weekdays, read_hours(found["hours"]) or Hours(0, MINUTES_IN_A_DAY)))
    schedules = [Schedule((days or unnamed_days) - shut_days, hours) for days, hours in parts]
    openings = tuple(schedule for schedule in schedules if schedule.weekdays)
    if not openings:
        raise _not_opening_hours(text)
    return OpeningHours(openings)


def _read_weekday(word: str) -> int:
    """Read a day's name, its plural, or as much of its start as tells it from the others."""
    start = word.removesuffix("s") if len(word) > len("sat") else word
    names = [name for name in WEEKDAYS if name.lower().startswith(start)]
    if not names:
        raise _not_a_weekday(word)
    if len(names) > 1:
        raise ClubroomError(f"{quoted(word)} could be {listed(names, 'or')}.", "Write more of it.")
    return WEEKDAYS.index(names[0])


def _days_from(first: int, last: int) -> set[int]:
    """Give the weekdays from one to another, going on past Sunday if need be."""
    week = len(WEEKDAYS)
    return {(first + offset) % week for offset in range((last - first) % week + 1)}


def _read_time(text: str) -> _Time | None:
    text = _NAMED_TIME.sub(lambda named: "12pm" if named["noon"] else "12am", text)
    found = _TIME.fullmatch(text)
    if not found:
        return None
    hour = int(found["hour"])
    is_on_a_clock_face = 1 <= hour <= 12
    if found["half"] and is_on_a_clock_face:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    elif found["half"] and (found["half"] == "p") != (hour > 12):  # Such as 14am.
        return None
    minutes = 60 * hour + int(found["minute"] or 0)
    if minutes > MINUTES_IN_A_DAY:
        return None
    is_plain = is_on_a_clock_face and not found["half"] and not text.startswith("0")
    return _Time(minutes % MINUTES_IN_A_DAY, is_plain, bool(found["half"]), bool(found["minute"]))


def _hours_between(start: _Time, end: _Time, text: str) -> Hours:
    """Decide which hours two times stand for, or refuse if it could as well be others."""
    readings = [_hours(first, last) for first in start.readings for last in end.readings]
    readings.sort(key=lambda hours: (hours.end - hours.start, hours.start < _EARLIEST_LIKELY_START))
    if start.has_am_or_pm or end.has_am_or_pm:
        hours = readings[0]  # So 12-2pm is two hours long, and 9-5pm is eight.
    else:
        hours = _hours(start.minutes, end.minutes)
        if start.minutes != end.minutes and _is_in_doubt(start, end):
            other = next(reading for reading in readings if reading != hours)
            raise ClubroomError(
                f"{quoted(text)} could be {other} or {hours}.",
                "Write the one that you mean, or add am and pm.",
            )
    if hours.start and hours.end - hours.start == MINUTES_IN_A_DAY:
        raise ClubroomError(
            f"{quoted(text)} starts and ends at the same time.", "For all day, leave it empty."
        )
    return hours


def _is_in_doubt(start: _Time, end: _Time) -> bool:
    """Whether times with no am or pm may well not be meant by the 24-hour clock."""
    if end.is_plain and end.minutes <= start.minutes:
        return start.minutes < _EARLIEST_NIGHT  # 9-5 and 14-4 are, but 22-2 is not.
    if not (start.is_plain and end.is_plain):
        return False
    is_bare = not start.has_minutes and not end.has_minutes
    if is_bare and end.minutes < _HALF_A_DAY:  # 7-9 may be breakfast or the evening.
        return True
    return start.minutes < _EARLIEST_LIKELY_START


def _hours(start: int, end: int) -> Hours:
    """Make the hours from one time of day until the other next comes."""
    return Hours(start, end if end > start else end + MINUTES_IN_A_DAY)


def _not_a_weekday(text: str) -> ClubroomError:
    return ClubroomError(
        f"{quoted(text)} is not a day of the week.", "Write such as Mon-Fri, weekends, or sat, sun."
    )


def _not_opening_hours(text: str) -> ClubroomError:
    return ClubroomError(
        f"{quoted(text)} gives no hours.", "Write such as 9am-6pm, or Mon-Fri 9am-6pm; Sat 9am-1pm."
    )
