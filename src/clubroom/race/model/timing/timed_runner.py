"""The few details of a runner that an import of times needs."""

from dataclasses import dataclass

from clubroom.common.domain.entity import Entity
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.outcome import Outcome


@dataclass(frozen=True, slots=True)
class TimedRunner(Entity):
    """A runner's outcome, with those few details by which a new one is matched and checked (R2).

    An import of times reads every runner, and these are much quicker to read than whole ones.
    """

    number: RaceNumber
    name: str
    event: Event
    race_class: RaceClass
    outcome: Outcome

    def __str__(self) -> str:
        return f"{self.name} (number {self.number})"

    def with_outcome(self, outcome: Outcome) -> "TimedRunner":
        """Return this runner with another outcome."""
        return TimedRunner(
            self.number, self.name, self.event, self.race_class, outcome, stamp=self.stamp
        )
