"""Times for one runner that don't agree."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.race.model.outcome import Outcome
from clubroom.race.model.runner import Runner

# Two thumbs never press in the same instant, and a typed time has been rounded.
_MILLISECONDS_APART = 1000


class Accounts(NamedTuple):
    """The latest that each source says of a runner. Their own outcome is the one that counts."""

    runner: Runner
    outcomes: Sequence[Outcome]

    @property
    def others(self) -> list[Outcome]:
        return [each for each in self.outcomes if each.source is not self.runner.outcome.source]

    @property
    def is_conflict(self) -> bool:
        times = [each.time.milliseconds for each in self.outcomes if each.time]
        is_spread = bool(times) and max(times) - min(times) > _MILLISECONDS_APART
        return is_spread or len({each.reason for each in self.outcomes}) > 1
