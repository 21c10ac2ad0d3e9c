"""The time that is shown beside a finisher's official one."""

from typing import NamedTuple

from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import PlacedBy
from clubroom.race.model.timing.times import RaceTime


class OtherTime(NamedTuple):
    """Whichever of a finisher's gun time and chip time does not decide their places (R2)."""

    kind: PlacedBy
    time: RaceTime

    def __str__(self) -> str:
        return f"{self.kind} {self.time}"


def other_time(runner: Runner) -> OtherTime | None:
    """Give the time that is not the official one. A finisher with no chip time has only the one."""
    outcome = runner.outcome
    if not (outcome.time and outcome.chip_time):
        return None
    if runner.event.placed_by is PlacedBy.CHIP_TIME:
        return OtherTime(PlacedBy.GUN_TIME, outcome.time)
    return OtherTime(PlacedBy.CHIP_TIME, outcome.chip_time)
