"""Times for one runner that don't agree."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.race.model.outcome import Outcome
from clubroom.race.model.runner import Runner

# Two thumbs never press in the same instant, and a typed time has been rounded.
_MILLISECONDS_APART = 1000


class Accounts(NamedTuple):
    """The latest that each source says of a runner. Their own outcome is the one that counts.

    `settled` is the `summary` as it stood when someone last chose among them.
    """

    runner: Runner
    outcomes: Sequence[Outcome]
    settled: str | None = None

    @property
    def summary(self) -> str:
        return "; ".join(sorted(f"{each.source} {each}" for each in self.outcomes))

    @property
    def is_conflict(self) -> bool:
        return self._disagree and self.summary != self.settled

    @property
    def _disagree(self) -> bool:
        times = [each.time.milliseconds for each in self.outcomes if each.time]
        is_spread = bool(times) and max(times) - min(times) > _MILLISECONDS_APART
        return is_spread or len({each.reason for each in self.outcomes}) > 1
