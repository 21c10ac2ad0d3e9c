"""Which of a runner's reads count, and why the others do not (R2).

Every time here is in milliseconds from the runner's gun.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from enum import StrEnum

from clubroom.race.model.checkpoints.checkpoint import FINISH, START
from clubroom.race.model.chips.course import Course, Mat
from clubroom.race.model.chips.mat_times import Passings

# The times at which a runner was read at each point, in order, and none before the gun.
ReadTimes = Mapping[str, Sequence[int]]

_LONGEST_START_WINDOW = 3_600_000
# Reads at one mat that are no further apart than this are of one crossing.
_LONGEST_CROSSING = 60_000
# Two points that read a runner as nearly at once as this are on the same line.
_SAME_INSTANT = 2000
# Three minutes a kilometre, which few winners beat.
_WINNERS_MILLISECONDS_PER_METRE = 180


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


def find_passings(reads: ReadTimes, course: Course) -> Passings:
    """Choose the one read that counts at each point."""
    start = _find_start(reads, course)
    left_at = start or 0
    mats = [mat for mat in course.mats if mat.point in reads]
    times = _first_possible_reads(reads, course, mats, left_at)
    if len(times) == len(mats):
        return Passings(start, times, {})

    times = _without_later_crossings(reads, course, mats, left_at)
    too_soon = {}
    previous = left_at
    for mat in mats:
        if mat.point in times:
            previous = times[mat.point]
            continue
        refused = _first_own_read(reads, mat.point, after=previous)
        if refused and not any(previous < passed < refused for passed in times.values()):
            too_soon[mat.point] = refused
    if (finish := _finish_after_impossible_leg(reads, course, times, left_at)) is not None:
        times[FINISH] = finish
        too_soon.pop(FINISH, None)
    return Passings(start, times, too_soon)


def verdict_on(point: str, time: int, passings: Passings, course: Course) -> Verdict:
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


def _find_start(reads: ReadTimes, course: Course) -> int | None:
    """Find the last read at the start within its window, or else a late starter's."""
    at_start = reads.get(START)
    if not at_start:
        return None
    # Where the course first comes back to the start mat, as it does after a lap.
    back_at = course.finish
    # Whoever has reached a checkpoint on another mat has started already.
    latest = _LONGEST_START_WINDOW
    for mat in course.mats[:-1]:
        at_mat = reads.get(mat.point, ())
        if at_mat and at_mat[0] > _LONGEST_START_WINDOW:
            continue
        if at_mat and _is_among(at_start[0], at_mat):
            back_at = mat
            break
        reached = bisect_left(at_mat, course.minimum_time(mat.metres))
        if reached < len(at_mat):
            latest = min(latest, at_mat[reached] - 1)

    window = min(latest, course.minimum_time(back_at.metres) - 1)
    if in_window := bisect_right(at_start, window):
        return at_start[in_window - 1]
    first = at_start[0]
    if first <= latest and _is_late_start(first, back_at, reads, course):
        return at_start[bisect_right(at_start, first + _LONGEST_CROSSING) - 1]
    return None


def _is_late_start(time: int, back_at: Mat, reads: ReadTimes, course: Course) -> bool:
    """Whether a first read after the window is a start, and no return of someone it missed.

    It is if nobody could be back yet. It also is if hardly anybody could, and the runner went on to
    be read at the finish after as long again.
    """
    if time < course.soonest[back_at.point]:
        return True
    is_before_winners = time < back_at.metres * _WINNERS_MILLISECONDS_PER_METRE
    at_finish = reads.get(FINISH, [0])
    return back_at is course.finish and is_before_winners and at_finish[-1] >= 2 * time


def _first_possible_reads(
    reads: ReadTimes, course: Course, mats: Sequence[Mat], left_at: int
) -> dict[str, int]:
    """Take at each mat the first read that is a minimum time after the last that was taken."""
    times = {}
    last_time, last_metres = left_at, 0.0
    for point, metres in mats:
        at_mat = reads[point]
        first = bisect_left(at_mat, last_time + course.minimum_time(metres - last_metres))
        if first < len(at_mat):
            last_time, last_metres = at_mat[first], metres
            times[point] = last_time
    return times


def _without_later_crossings(
    reads: ReadTimes, course: Course, mats: Sequence[Mat], left_at: int
) -> dict[str, int]:
    """Take the first possible reads, leaving out any checkpoint without which the rest fit better.

    A mat may miss a runner on the way out, and read them on the way back or after their finish.
    That read would make those at the mats between look too soon.
    """
    times = _first_possible_reads(reads, course, mats, left_at)
    for left_out in list(mats):
        if left_out.point not in times or left_out is course.finish:
            continue
        others = [mat for mat in mats if mat is not left_out]
        without = _first_possible_reads(reads, course, others, left_at)
        ends_sooner = max(without.values(), default=0) < max(times.values()) - _LONGEST_CROSSING
        if len(without) > len(times) or (len(without) == len(times) and ends_sooner):
            mats, times = others, without
    return times


def _finish_after_impossible_leg(
    reads: ReadTimes, course: Course, times: Mapping[str, int], left_at: int
) -> int | None:
    """Find a finish that is possible from the start, though too soon after the last checkpoint.

    Such a finisher keeps their place until the referee has looked. Where the finish mat is also a
    checkpoint's, its read is no finish but the end of a lap.
    """
    checkpoints = course.mats[:-1]
    if FINISH in times or not checkpoints or checkpoints[-1].point not in times:
        return None
    soonest = left_at + course.minimum_time(course.finish.metres)
    return _first_own_read(reads, FINISH, after=max(soonest, times[checkpoints[-1].point]))


def _first_own_read(reads: ReadTimes, point: str, after: float) -> int | None:
    """Find a point's first read after a time, of a crossing that no other point shares."""
    elsewhere = [times for other, times in reads.items() if other != point]
    for time in reads.get(point, ()):
        is_new_crossing = time > after + _LONGEST_CROSSING
        if is_new_crossing and not any(_is_among(time, times) for times in elsewhere):
            return time
    return None


def _is_among(time: int, times: Sequence[int]) -> bool:
    return bisect_left(times, time - _SAME_INSTANT) < bisect_right(times, time + _SAME_INSTANT)
