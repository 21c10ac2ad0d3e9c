"""The few details of a runner that an import of times needs."""

from typing import NamedTuple

from clubroom.common.domain.entity import Stamp
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.outcome import Outcome


class TimedRunner(NamedTuple):
    """A runner's outcome, with those few details by which a new one is matched and checked (R2).

    An import of times reads every runner, and these are much quicker to read than whole ones.
    """

    stamp: Stamp
    number: RaceNumber
    name: str
    event: Event
    race_class: RaceClass
    outcome: Outcome

    def __str__(self) -> str:
        return f"{self.name} (number {self.number})"
