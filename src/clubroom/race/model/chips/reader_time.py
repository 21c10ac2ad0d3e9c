"""A time by a reader's clock, and how long after a gun it was.

A *reader time* is a local date and time as one number of milliseconds, since a race stores half a
million of them. One below `DAY` has no date.
"""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta
from itertools import groupby

DAY = 86_400_000

_HOUR = 3_600_000
_MILLISECOND = timedelta(milliseconds=1)
# Noon on the days around a gun, from the day before until the longest time has run out.
_DAYS_AROUND_A_GUN = range(-2, 6)
# No computer's calendar fails between these, and no race's clocks change outside them.
_DAYS_WITH_TIME_ZONES = range(date(1971, 1, 1).toordinal(), date(2999, 1, 1).toordinal())


def reader_time(day: date | None, milliseconds: int) -> int:
    """Join a day, if there is one, and the milliseconds since its midnight."""
    return day.toordinal() * DAY + milliseconds if day else milliseconds


def reader_time_of(when: datetime | time) -> int:
    """Convert a local date and time, or a time of day alone."""
    seconds = (when.hour * 60 + when.minute) * 60 + when.second
    milliseconds = seconds * 1000 + round(when.microsecond / 1000)
    return reader_time(when.date() if isinstance(when, datetime) else None, milliseconds)


def day_of(local: int) -> date | None:
    """Give a reader time's date, if it has one."""
    return date.fromordinal(local // DAY) if local >= DAY else None


def dated_spans(
    first: int, last: int, read_all: Callable[[], Iterable[int]]
) -> list[tuple[int, int]]:
    """List the first and the last of some reader times on each date, leaving out the dateless.

    `read_all` gives them all. It is seldom called, as `first` and `last` mostly share a date.
    """
    if day_of(first) == day_of(last):
        return [(first, last)] if day_of(first) else []
    by_day = groupby(sorted(read_all()), key=lambda local: local // DAY)
    days = (list(times) for day, times in by_day if day)
    return [(times[0], times[-1]) for times in days]


def reader_time_in_words(local: int) -> str:
    """Write a reader time, as 2027-04-18 12:30:45.750 or with no date."""
    clock = (datetime.min + local % DAY * _MILLISECOND).time().isoformat("milliseconds")
    day = day_of(local)
    return f"{day} {clock}" if day else clock


class GunClock:
    """A clock that starts at one gun, and runs across midnight and a change of the clocks (R2).

    `fired_at` is the gun's local time. Only on a night when the clocks change does this computer's
    time zone matter, so a race gives the same times wherever it is opened.
    """

    def __init__(self, fired_at: datetime) -> None:
        self._gun = reader_time_of(fired_at)
        self._timestamp = fired_at.timestamp()
        noon = datetime.combine(fired_at.date(), time(12))
        noons = [(noon + timedelta(days)).timestamp() * 1000 for days in _DAYS_AROUND_A_GUN]
        self._do_clocks_change = any((each - noons[0]) % DAY for each in noons)

    def elapsed(self, local: int, offset: int, latest: int, soonest: float) -> int:
        """Count the milliseconds from the gun to a reader time, with its input's `offset` added.

        A time with no date is in the 24 hours that end `latest` after the gun. One in the hour that
        comes twice is in the first, unless that is sooner after the gun than `soonest`.
        """
        on_the_clock = local + offset - self._gun
        if local < DAY:
            on_the_clock = latest - (latest - on_the_clock) % DAY
        if not self._do_clocks_change:
            return on_the_clock
        day, milliseconds = divmod(self._gun + on_the_clock, DAY)
        if day not in _DAYS_WITH_TIME_ZONES:
            return on_the_clock
        when = datetime.fromordinal(day) + milliseconds * _MILLISECOND
        first, second = (
            round((when.replace(fold=fold).timestamp() - self._timestamp) * 1000) for fold in (0, 1)
        )
        # An hour that is skipped has them the other way round.
        return max(first, second) if first < soonest else first

    def repeats_an_hour(self, within: int) -> bool:
        """Whether the clocks go back so soon after the gun that it may touch a time on them."""
        on_the_clock = min(max(within, 0), DAY) + _HOUR
        return self.elapsed(self._gun + on_the_clock, 0, DAY, 0) > on_the_clock
