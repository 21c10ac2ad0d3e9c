"""The mats that a runner passes, and the least time in which they can get from one to the next."""

from decimal import Decimal
from typing import NamedTuple

from clubroom.race.model.checkpoints.checkpoint import FINISH
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.events.distance import Distance
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.plausible_times import plausible_times

_HOUR = 3_600_000
# Two minutes a kilometre. A wheelchair beats that over a whole marathon, and by far downhill.
_LEAST_MILLISECONDS_PER_METRE = {RaceClass.RUNNER: 120, RaceClass.WHEELCHAIR: 60}
# Twenty minutes a kilometre.
_SLOW_WALK_MILLISECONDS_PER_METRE = 1200


class Mat(NamedTuple):
    """The finish or a checkpoint's key, with how far it is from the start."""

    point: str
    metres: float


class CourseMats:
    """An event's mats after the start, in order, for the athletes of one class (R2).

    It has two limits. A read that comes within a leg's *minimum time* does not count. A *record
    time* is longer, and a little under the world's best: whoever beats it goes to the referee.
    """

    def __init__(self, event: Event, race_class: RaceClass) -> None:
        self.finish = Mat(FINISH, float(event.distance.metres))
        self.mats = [Mat(each.key, float(each.distance.metres)) for each in event.checkpoints]
        self.mats.append(self.finish)
        self._race_class = race_class
        self._minimum_times: dict[float, float] = {}
        # From the start to each mat, in order.
        self.record_times = {mat.point: self._record_time(mat.metres) for mat in self.mats}
        # How long after the gun a read with no date can be. Any later, and it came before it.
        slow_walk = round(self.finish.metres * _SLOW_WALK_MILLISECONDS_PER_METRE)
        self.latest_dateless_read = min(max(slow_walk, 12 * _HOUR), 22 * _HOUR)

    def minimum_time(self, metres: float) -> float:
        """Give the milliseconds that a leg must take. A sprinter may beat the usual pace."""
        if metres not in self._minimum_times:
            at_usual_pace = metres * _LEAST_MILLISECONDS_PER_METRE[self._race_class]
            self._minimum_times[metres] = min(at_usual_pace, self._record_time(metres))
        return self._minimum_times[metres]

    def _record_time(self, metres: float) -> float:
        return plausible_times(Distance(Decimal(metres), ""), self._race_class).shortest
