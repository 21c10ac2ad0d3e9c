"""The order in which an event's runners went by a checkpoint."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import PlacedBy
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.times import RaceTime

_REASONS_NOT_TO_LEAD = (NonFinishReason.DISQUALIFIED, NonFinishReason.DID_NOT_START)


class RunnerAtCheckpoint(NamedTuple):
    """A runner at a checkpoint, with their time there as their event's places are counted."""

    runner: Runner
    time: RaceTime


def order_at_checkpoint(
    checkpoint: Checkpoint, runners: Iterable[Runner]
) -> list[RunnerAtCheckpoint]:
    """List those who have a split at a checkpoint, leader first, but for the disqualified (R2).

    Unless the event goes by chip time, the times count from the gun, so that the leader is whoever
    spectators saw in front.
    """
    passed = []
    for runner in runners:
        split = runner.split_at(checkpoint)
        if split and runner.outcome.reason not in _REASONS_NOT_TO_LEAD:
            time = split.time
            if runner.start_delay and runner.event.placed_by is PlacedBy.GUN_TIME:
                time = RaceTime(time.milliseconds + runner.start_delay)
            passed.append(RunnerAtCheckpoint(runner, time))
    return sorted(passed, key=attrgetter("time.milliseconds"))
