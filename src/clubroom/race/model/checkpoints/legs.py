"""The stretches of a course between the points at which one runner was timed."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from clubroom.race.model.checkpoints.checkpoint import FINISH, START, Checkpoint
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.events.distance import Distance
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.plausible_times import plausible_times
from clubroom.race.model.timing.times import RaceTime

START_LINE = Checkpoint(START, Distance(Decimal(0), "0 m"))


def finish_of(event: Event) -> Checkpoint:
    """Make the point at which an event's last leg ends."""
    return Checkpoint(FINISH, event.distance)


class Leg(NamedTuple):
    """A runner's way from one timed point to their next, which may be the start or the finish (R2).

    Its `milliseconds` are zero or fewer if the two times are out of order.
    """

    origin: Checkpoint
    end: Checkpoint
    milliseconds: int

    @property
    def time(self) -> RaceTime | None:
        """How long it took, unless the two times are out of order."""
        return RaceTime(self.milliseconds) if self.milliseconds > 0 else None

    @property
    def distance(self) -> Distance:
        return _distance_between(self.origin, self.end)

    def is_possible_for(self, race_class: RaceClass) -> bool:
        """Whether anyone of a class could be this quick, going by the world's records."""
        return self.milliseconds >= _record_time(self.origin, self.end, race_class)


def legs_of(runner: Runner) -> list[Leg]:
    """List the leg that ends at each of a runner's splits, and a finisher's last one."""
    legs = []
    origin, elapsed = START_LINE, 0
    for checkpoint, time, _source in runner.splits:
        legs.append(Leg(origin, checkpoint, time.milliseconds - elapsed))
        origin, elapsed = checkpoint, time.milliseconds
    if gun_time := runner.outcome.time:
        legs.append(_last_leg(runner, gun_time, origin, elapsed))
    return legs


def _last_leg(runner: Runner, gun_time: RaceTime, origin: Checkpoint, elapsed: int) -> Leg:
    """Make the leg to the finish, by a finish time that counts from where the last split does.

    Imported splits are taken to count as a recorded chip time does, unless only the gun time leaves
    room for the leg. Any others count from the start that a mat read, or else from the gun.
    """
    finish, chip_time = finish_of(runner.event), runner.outcome.recorded_chip_time
    if chip_time and runner.splits and runner.splits[-1].source is TimeSource.IMPORTED:
        leg = Leg(origin, finish, chip_time.milliseconds - elapsed)
        if leg.is_possible_for(runner.details.race_class):
            return leg
    return Leg(origin, finish, gun_time.milliseconds - (runner.start_delay or 0) - elapsed)


def refused_leg_to(checkpoint: Checkpoint, runner: Runner) -> Leg | None:
    """Give the leg to a checkpoint whose mat read the runner only too soon for it to count."""
    from_the_gun = runner.passings.too_soon.get(checkpoint.key)
    if from_the_gun is None:
        return None
    origin, elapsed = START_LINE, 0
    for earlier, time, _source in runner.splits:
        if earlier.distance.metres < checkpoint.distance.metres:
            origin, elapsed = earlier, time.milliseconds
    return Leg(origin, checkpoint, from_the_gun - (runner.start_delay or 0) - elapsed)


def _distance_between(origin: Checkpoint, end: Checkpoint) -> Distance:
    metres = end.distance.metres - origin.distance.metres
    return Distance(metres, f"{metres:.0f} m")


@lru_cache(maxsize=1024)  # Nearly every runner of a large field has the same few legs.
def _record_time(origin: Checkpoint, end: Checkpoint, race_class: RaceClass) -> float:
    return plausible_times(_distance_between(origin, end), race_class).shortest
