"""The limits beyond which a time for a distance must be a mistake (R2)."""

from functools import lru_cache
from typing import NamedTuple

from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.events.distance import Distance

# World records lie close to a curve through 5 km in 12:35, by Riegel's exponent of 1.06.
_RECORD_METRES = 5000
_RECORD_SECONDS = 755
RIEGEL_EXPONENT = 1.06
# The share of that curve's time that nobody has beaten. A sprint beats it by most.
_MARGIN = 0.94
_SPRINT_MARGIN = 0.75
_LONGEST_SPRINT_METRES = 1000
_WHEELCHAIR_SHARE = 0.6
_MOST_SECONDS_PER_METRE = 3.6  # An hour for each kilometre.


class PlausibleTimes(NamedTuple):
    """The shortest and the longest time, in milliseconds, in which someone might finish."""

    shortest: float
    longest: float


@lru_cache
def plausible_times(distance: Distance, race_class: RaceClass) -> PlausibleTimes:
    """Work out the times between a little under the world record and a very slow walk."""
    metres = float(distance.metres)
    record = _RECORD_SECONDS * (metres / _RECORD_METRES) ** RIEGEL_EXPONENT
    shortest = record * (_SPRINT_MARGIN if metres <= _LONGEST_SPRINT_METRES else _MARGIN)
    if race_class is RaceClass.WHEELCHAIR:
        shortest *= _WHEELCHAIR_SHARE
    return PlausibleTimes(shortest * 1000, metres * _MOST_SECONDS_PER_METRE * 1000)


def is_impossibly_fast(runner: Runner) -> bool:
    """Say whether a runner has a time in which nobody could cover their event's distance."""
    time = runner.official_time
    shortest = plausible_times(runner.event.distance, runner.details.race_class).shortest
    return time is not None and time.milliseconds < shortest
