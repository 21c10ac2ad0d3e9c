"""Where the runners on the course were last seen, and when each is due at their next point."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.legs import START_LINE, finish_of
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.plausible_times import RIEGEL_EXPONENT
from clubroom.race.model.timing.waves import StartTimes

_MILLISECONDS_PER_MINUTE = 60_000
# Twelve minutes a kilometre, which is taken for the pace of someone who has no split yet.
_WALKING_MILLISECONDS_PER_METRE = 720
# Nobody is overdue until they are later than both of these.
_GRACE_AS_SHARE_OF_LEG = 0.25
_LEAST_GRACE = 5 * _MILLISECONDS_PER_MINUTE


class _Urgency(IntEnum):
    """The groups in which the runners on the course are listed, the most urgent first."""

    OVERDUE = 0
    DUE = 1
    NO_GUN = 2
    UNSEEN = 3


class Waypoint(NamedTuple):
    """A point on a runner's way, with the milliseconds from their start to their being there.

    `moment` is when that is on the race's clock, or None if no gun is on record.
    """

    checkpoint: Checkpoint
    elapsed: int
    moment: int | None


class Whereabouts(NamedTuple):
    """What is known and expected of a runner on the course (R2).

    One who has only checked in has no `last_seen`. `minutes_overdue` is None unless they are.
    """

    last_seen: Waypoint | None
    due: Waypoint
    minutes_overdue: int | None


class CourseForecast:
    """The forecast, at one moment, of when each runner is due at the next point that is timed (R2).

    It goes by the runner's own pace so far, slowed as runners tire. It needs the whole field, since
    nobody is awaited at a checkpoint that others have gone beyond without any being recorded there.
    """

    def __init__(self, field: Iterable[Runner], starts: StartTimes, now: int) -> None:
        self._starts = starts
        self._now = now
        self._reached_by_event: dict[str, set[Checkpoint]] = defaultdict(set)
        for runner in field:
            reached = self._reached_by_event[runner.event.name]
            reached.update(split.checkpoint for split in runner.splits)
            if runner.outcome.time:
                reached.add(finish_of(runner.event))
        self._whereabouts: dict[object, Whereabouts] = {}

    def whereabouts_of(self, runner: Runner) -> Whereabouts | None:
        """Say where a runner is due, unless there is no sign that they came at all."""
        if not runner.has_been_seen:
            return None
        if runner.identity not in self._whereabouts:
            self._whereabouts[runner.identity] = self._work_out(runner)
        return self._whereabouts[runner.identity]

    def most_urgent_first(self, placings: Sequence[Placing]) -> list[Placing]:
        """Put the longest overdue first, then the others as they are due, then the unseen."""

        def urgency(placing: Placing) -> tuple[_Urgency, int]:
            found = self.whereabouts_of(placing.runner)
            if found is None:
                return _Urgency.UNSEEN, 0
            if found.due.moment is None:
                return _Urgency.NO_GUN, found.due.elapsed
            if found.minutes_overdue:
                return _Urgency.OVERDUE, found.due.moment
            return _Urgency.DUE, found.due.moment

        return sorted(placings, key=urgency)

    def _work_out(self, runner: Runner) -> Whereabouts:
        gun = self._starts.gun_for(runner.details)
        start = gun.moment + (runner.start_delay or 0) if gun else None

        def waypoint(checkpoint: Checkpoint, elapsed: int) -> Waypoint:
            return Waypoint(checkpoint, elapsed, None if start is None else start + elapsed)

        last = waypoint(START_LINE, 0)
        if runner.splits:
            last = waypoint(runner.splits[-1].checkpoint, runner.splits[-1].time.milliseconds)
        next_point = self._next_point(runner.event, last.checkpoint)
        due = waypoint(next_point, _expected_time(last, next_point))
        was_seen_under_way = runner.splits or runner.start_delay is not None
        return Whereabouts(last if was_seen_under_way else None, due, self._overdue(last, due))

    def _next_point(self, event: Event, last: Checkpoint) -> Checkpoint:
        points = (*event.checkpoints, finish_of(event))
        ahead = [each for each in points if each.distance.metres > last.distance.metres]
        reached = self._reached_by_event[event.name]
        return next((each for each in ahead if each in reached), ahead[0])

    def _overdue(self, last: Waypoint, due: Waypoint) -> int | None:
        if due.moment is None:
            return None
        lateness = self._now - due.moment
        grace = max(_LEAST_GRACE, _GRACE_AS_SHARE_OF_LEG * (due.elapsed - last.elapsed))
        return lateness // _MILLISECONDS_PER_MINUTE if lateness > grace else None


def _expected_time(last: Waypoint, next_point: Checkpoint) -> int:
    """Work out the milliseconds from a runner's start to the next point."""
    metres = float(next_point.distance.metres)
    if last.checkpoint == START_LINE:
        return round(metres * _WALKING_MILLISECONDS_PER_METRE)
    times_as_long: float = (metres / float(last.checkpoint.distance.metres)) ** RIEGEL_EXPONENT
    return round(last.elapsed * times_as_long)
