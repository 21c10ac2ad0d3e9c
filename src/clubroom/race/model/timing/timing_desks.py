"""Which desks took the finish line's times, and whether two were taking them at once."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.marks import Tap

# Two people who time the same finisher press within this many milliseconds of each other.
_SAME_FINISHER = 10_000
_USUALLY_SAME_FINISHER = 2000
# A desk that takes fewer times than this between another's may have taken them by a slip.
_FEWEST_TIMES_IN_A_TURN = 3

_NameAndId = tuple[str, str | None]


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
    taken = _desk_of_each_tap(line)
    turns = [[tap for tap, _ in turn] for _, turn in groupby(taken, key=itemgetter(1))]
    has_stray_times = any(len(turn) < _FEWEST_TIMES_IN_A_TURN for turn in turns[1:-1])
    if not has_stray_times and all(_is_handover(*pair) for pair in pairwise(turns)):
        return []

    taps_by_desk: dict[_NameAndId, list[Tap]] = {}
    for tap, desk in taken:
        taps_by_desk.setdefault(desk, []).append(tap)
    desks = []
    times_named: Counter[str] = Counter()
    for (name, _id), taps in taps_by_desk.items():
        times_named[name] += 1
        suffix = f"-{times_named[name]}" if times_named[name] > 1 else ""
        desks.append(TimingDesk(name + suffix, taps))
    return desks


def _is_handover(turn: Sequence[Tap], next_turn: Sequence[Tap]) -> bool:
    """Whether one desk's run of times gave way to another's, with no finisher timed by both."""
    gap = next_turn[0].moment - turn[-1].moment
    are_full_turns = min(len(turn), len(next_turn)) >= _FEWEST_TIMES_IN_A_TURN
    return gap >= (_USUALLY_SAME_FINISHER if are_full_turns else _SAME_FINISHER)


def _desk_of_each_tap(line: FinishLine) -> list[tuple[Tap, _NameAndId]]:
    """Pair the times with the desks that took them. One with no id is taken to be its namesake."""
    taken = [(tap, change) for tap in line.pairing().taps if (change := line.change_that_took(tap))]
    ids_by_name = {change.desk: change.desk_id for _, change in taken if change.desk_id}
    return [
        (tap, (change.desk, change.desk_id or ids_by_name.get(change.desk)))
        for tap, change in taken
    ]
