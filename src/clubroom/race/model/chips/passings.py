"""Which of a runner's reads count, and why the others do not (R2).

Every time here is in milliseconds from the runner's gun.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from enum import StrEnum

from clubroom.race.model.checkpoints.checkpoint import START
from clubroom.race.model.chips.course_mats import CourseMats
from clubroom.race.model.chips.mat_times import Passings

# The times at which a runner was read at each point, in order, and none before the gun.
ReadTimes = Mapping[str, Sequence[int]]

_LONGEST_START_WINDOW = 3_600_000
# Reads at one mat that are no further apart than this are of one crossing.
_CROSSING = 60_000
# Two points that read a runner as nearly at once as this are on the same line.
_SAME_INSTANT = 2000


class Verdict(StrEnum):
    """Why a read counted, or did not."""

    COUNTS = "counts"
    NO_GUN = "the runner has no start yet"
    BEFORE_THE_GUN = "before the gun"
    STILL_AT_THE_START = "read at the start again later"
    AFTER_THE_START_WINDOW = "too late to be a start"
    TOO_SOON = "too soon after the point before"
    ALREADY_PASSED = "an earlier read here counts"
    OUT_OF_ORDER = "after a later point"
    NOT_ON_THE_COURSE = "not a point of the runner's event"
    SWAPPED = "after the chip was swapped"
    TOO_LATE = "days after the gun"


def find_passings(reads: ReadTimes, course: CourseMats) -> Passings:
    """Choose the one read that counts at each point.

    At the start it is the last in a window after the gun. At each later mat it is the first that
    comes a minimum time after the point before.
    """
    start = _last_start_in_window(reads, course)
    times, too_soon = {}, {}
    last_time, last_metres = start or 0, 0.0
    for point, metres in course.mats:
        if point not in reads:
            continue
        at_mat = reads[point]
        first = bisect_left(at_mat, last_time + course.minimum_time(metres - last_metres))
        if first < len(at_mat):
            last_time, last_metres = at_mat[first], metres
            times[point] = last_time
        # A mat near the start line may read those who are setting off.
        elif refused := _first_own_read(reads, point, max(last_time, (start or 0) + _CROSSING)):
            too_soon[point] = refused
    late_start = _late_start(reads, times) if start is None else None
    return Passings(start, times, too_soon, late_start)


def verdict_on(point: str, time: int, passings: Passings, course: CourseMats) -> Verdict:
    """Say why a read at a point, and at or after the gun, counted or did not."""
    if point == START:
        if passings.start is None or time > passings.start:
            return Verdict.AFTER_THE_START_WINDOW
        return Verdict.COUNTS if time == passings.start else Verdict.STILL_AT_THE_START
    points = [mat.point for mat in course.mats]
    if point not in points:
        return Verdict.NOT_ON_THE_COURSE
    passed = passings.times.get(point)
    if passed is not None and time >= passed:
        return Verdict.COUNTS if time == passed else Verdict.ALREADY_PASSED
    later_points = points[points.index(point) + 1 :]
    if any(passings.times.get(later, time + 1) <= time for later in later_points):
        return Verdict.OUT_OF_ORDER
    return Verdict.TOO_SOON


def _last_start_in_window(reads: ReadTimes, course: CourseMats) -> int | None:
    at_start = reads.get(START)
    if not at_start:
        return None
    in_window = bisect_left(at_start, _end_of_start_window(reads, course))
    return at_start[in_window - 1] if in_window else None


def _end_of_start_window(reads: ReadTimes, course: CourseMats) -> float:
    """Give an hour, or less if the runner could be back at the start mat sooner.

    Anyone could be, once a record would have finished. So could whoever has reached a checkpoint,
    which on a course of laps is the start mat itself.
    """
    end = min(_LONGEST_START_WINDOW, course.record_times[course.finish.point])
    for point, record_time in course.record_times.items():
        if record_time >= end:
            break
        at_mat = reads.get(point, ())
        reached = bisect_left(at_mat, record_time)
        if reached < len(at_mat):
            end = min(end, max(record_time, at_mat[reached] - _CROSSING))
    return end


def _late_start(reads: ReadTimes, times: Mapping[str, int]) -> int | None:
    """Find a read at the start that missed the window, and came before the runner went on."""
    read = _first_own_read(reads, START, after=0)
    return read if read and all(read < passed for passed in times.values()) else None


def _first_own_read(reads: ReadTimes, point: str, after: int) -> int | None:
    """Find a point's first read after a time, leaving out any that another point shares."""
    for time in reads.get(point, ()):
        elsewhere = (times for other, times in reads.items() if other != point)
        if time > after and not any(_is_among(time, times) for times in elsewhere):
            return time
    return None


def _is_among(time: int, times: Sequence[int]) -> bool:
    return bisect_left(times, time - _SAME_INSTANT) < bisect_right(times, time + _SAME_INSTANT)
