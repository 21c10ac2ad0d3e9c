"""Which desks took the finish line's times, and whether two were taking them at once."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.marks import Change, Tap

# Two people who time the same finisher press within this many milliseconds of each other.
_SAME_FINISHER = 10_000
# One desk may stand in for another, and hand back.
_MOST_HANDOVERS = 2


class TimingDesk(NamedTuple):
    """A desk that has taken times, with those of them that are in the list.

    `name` is the computer's, with a number after it if an earlier desk has that name too.
    """

    name: str
    taps: Sequence[Tap]


def desks_timing_at_once(line: FinishLine) -> list[TimingDesk]:
    """List the desks that took times, if their times are mixed together. Otherwise list none (R2).

    Each finisher may then have two times, which gives nearly every number the wrong one.
    """
    taken = [(tap, change) for tap in line.pairing().taps if (change := line.change_that_took(tap))]
    gaps_at_handovers = [
        later_tap.moment - tap.moment
        for (tap, change), (later_tap, later_change) in pairwise(taken)
        if _desk_of(change) != _desk_of(later_change)
    ]
    is_too_close = any(gap < _SAME_FINISHER for gap in gaps_at_handovers)
    if not is_too_close and len(gaps_at_handovers) <= _MOST_HANDOVERS:
        return []

    taps_by_desk: dict[tuple[str, str | None], list[Tap]] = {}
    for tap, change in taken:
        taps_by_desk.setdefault(_desk_of(change), []).append(tap)
    desks = []
    times_named: Counter[str] = Counter()
    for (name, _id), taps in taps_by_desk.items():
        times_named[name] += 1
        suffix = f"-{times_named[name]}" if times_named[name] > 1 else ""
        desks.append(TimingDesk(name + suffix, taps))
    return desks


def _desk_of(change: Change) -> tuple[str, str | None]:
    return change.desk, change.desk_id
