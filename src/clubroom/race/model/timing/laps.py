"""Telling whether a stopwatch has listed laps or running totals, and in what order."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import searchable
from clubroom.race.model.timing.stopwatch import TimedLine
from clubroom.race.model.timing.times import LONGEST_TIME, RaceTime

_SECOND = 1000
# In a numbered list the total is known by having no number, and so in any language.
_WORDS_FOR_A_TOTAL = re.compile(r"\b(?:tota|overall|elapsed|my time|gesamt|yhteensa|razem|celk)")


def line_of_total(lines: Mapping[int, TimedLine]) -> int | None:
    """Find any line, at the top or the bottom, that gives the stopwatch's total and no finisher."""
    timed = list(lines.values())
    if not timed:
        return None
    if _is_total(timed[0], timed[1:], is_last=False):
        return min(lines)
    if _is_total(timed[-1], timed[:-1], is_last=True):
        return max(lines)
    return None


def finish_times(
    lines: Sequence[TimedLine], total: int | None, are_laps: bool, notices: list[str]
) -> list[int]:
    """Work out each finisher's time since the start, in milliseconds and the earliest first (R2).

    `are_laps` is the user's word that they are laps. What is assumed is added to `notices`.
    """
    is_numbered = _are_numbered(lines)
    if is_numbered and _lap_numbers(lines)[0] > _lap_numbers(lines)[-1]:
        lines = lines[::-1]
        notices.append("The list was read from the bottom up, as it is numbered.")
    missing_lap = _first_missing_number(lines) if is_numbered else None
    times = [line.time for line in lines]

    if all(len(line.times) > 1 for line in lines):
        notices.append("Each line has several times. The longest was read as the running total.")
    elif are_laps or _look_like_laps(lines, total, is_numbered):
        if missing_lap:
            raise ClubroomError(
                f"Lap {missing_lap} is missing, so every later time would be too early.",
                "Put it back. A time that is nobody's can be deleted after importing.",
            )
        if not (are_laps or is_numbered) and _begin_with_a_winner(times[::-1]):
            times.reverse()
            notices.append("The list was read from the bottom up, as the longest lap is last.")
        return _added_up(times, total, notices)

    if missing_lap:
        notices.append(f"No time is numbered {missing_lap}. Check that none is missing.")
    return _running_totals(times, total, notices)


def _is_total(line: TimedLine, others: Sequence[TimedLine], *, is_last: bool) -> bool:
    if line.number is not None or len(line.times) > 1:
        return False
    if _is_called_total(line):
        return not any(map(_is_called_total, others))
    if not others:
        return False
    times = [each.time for each in others]
    if _are_numbered(others):
        # A bare time at the end may be a finisher whose number was left off.
        if is_last and not line.words:
            return _add_up_to(times, line.time)
        return line.time >= max(times)
    stands_out = bool(line.words) and not any(each.words for each in others)
    return stands_out and len(others) > 1 and _add_up_to(times, line.time)


def _is_called_total(line: TimedLine) -> bool:
    return bool(_WORDS_FOR_A_TOTAL.search(searchable(line.words)))


def _lap_numbers(lines: Sequence[TimedLine]) -> list[int]:
    return [line.number for line in lines if line.number is not None]


def _are_numbered(lines: Sequence[TimedLine]) -> bool:
    """Whether the lines are counted from the first, up or down, as race numbers would not be."""
    numbers = _lap_numbers(lines)
    if len(numbers) < len(lines):
        return False
    rising = sorted(set(numbers))
    return numbers in (rising, rising[::-1]) and (rising[0] <= 1 or lines[0].is_spaced)


def _first_missing_number(lines: Sequence[TimedLine]) -> int | None:
    for earlier, later in pairwise([0, *_lap_numbers(lines)]):
        if later > earlier + 1:
            return earlier + 1
    return None


def _look_like_laps(lines: Sequence[TimedLine], total: int | None, is_numbered: bool) -> bool:
    """Weigh the evidence. With none, the times are taken for running totals."""
    times = [line.time for line in lines]
    is_spaced = all(line.is_spaced for line in lines)
    if total is None:
        return is_spaced or (is_numbered and _begin_with_a_winner(times))
    if sum(times) > total + _rounding_in(times):
        return False
    could_be_totals = times == sorted(times) or (not is_numbered and _only_fall(times))
    return is_spaced or _add_up_to(times, total) or not could_be_totals


def _begin_with_a_winner(laps: Sequence[int]) -> bool:
    """Whether the first lap is by far the longest, as the wait for a race's winner is."""
    return len(laps) > 1 and laps[0] > 2 * max(laps[1:])


def _added_up(laps: Sequence[int], total: int | None, notices: list[str]) -> list[int]:
    # A lap of zero is a second finisher in the same instant, except at the very start.
    times = [time for time in accumulate(laps) if time]
    if sum(laps) >= LONGEST_TIME:
        raise ClubroomError(
            "The laps add up to more than a runner's time can be.", "Check that they are laps."
        )
    notice = f"The times were read as laps, which add up to {_written(sum(laps))}."
    if total == sum(laps):
        notice += " That is the stopwatch's total."
    elif total is not None:
        notice += f" The stopwatch's total of {_written(total)} was left out."
        if sum(laps) > total + _rounding_in(laps):
            notice += " It is less, so check that they are laps."
        elif _add_up_to(laps, total) and total - sum(laps) >= _SECOND:
            notice += " It cuts each lap short, so the last times may be early by the difference."
    notices.append(notice)
    return times


def _running_totals(times: Sequence[int], total: int | None, notices: list[str]) -> list[int]:
    rising = sorted(times)
    if times != rising:
        if not _only_fall(times):
            raise _disorder_error(times, total)
        notices.append("The times fall, so they were read as running totals, the latest first.")
    if total is not None:
        notices.append(
            f"The times were read as running totals. The stopwatch's total of {_written(total)} "
            "was left out."
        )
    return [time for time in rising if time]


def _disorder_error(times: Sequence[int], total: int | None) -> ClubroomError:
    if total is None:
        cause = "The times go neither up nor down, so they may be laps."
    else:
        cause = (
            f"The times go neither up nor down, but as laps they add up to {_written(sum(times))}, "
            f"and the stopwatch's total is {_written(total)}."
        )
    return ClubroomError(
        cause, "Say that they are laps, listed from the first, or put them in order."
    )


def _only_fall(times: Sequence[int]) -> bool:
    return all(earlier >= later for earlier, later in pairwise(times))


def _add_up_to(laps: Sequence[int], total: int) -> bool:
    return abs(total - sum(laps)) <= _rounding_in(laps)


def _rounding_in(laps: Sequence[int]) -> int:
    """Give the most by which laps' sum can be out, when each may be so in its last digit."""
    return len(laps) * math.gcd(_SECOND, *laps)


def _written(milliseconds: int) -> str:
    return RaceTime(milliseconds).unrounded
