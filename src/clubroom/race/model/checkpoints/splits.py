"""A runner's times at checkpoints, and which of them count."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import LONGEST_TIME, RaceTime


class Split(NamedTuple):
    """How long a runner took to reach a checkpoint, and where that time came from (R2).

    It counts from the runner's own start if a mat read that, and else from their gun.
    """

    checkpoint: Checkpoint
    time: RaceTime
    source: TimeSource

    @property
    def is_recorded(self) -> bool:
        """Whether it was typed or imported, and so is stored. Any other is worked out afresh."""
        return self.source in (TimeSource.TYPED, TimeSource.IMPORTED)


class Passing(NamedTuple):
    """The moment, in milliseconds, at which a runner was noticed going by a checkpoint."""

    checkpoint: Checkpoint
    moment: int
    source: TimeSource

    def split_from(self, start: int) -> Split | None:
        """Count this from the moment of the runner's start. Before that, it is no split."""
        elapsed = self.moment - start
        if not 0 < elapsed < LONGEST_TIME:
            return None
        return Split(self.checkpoint, RaceTime(elapsed), self.source)


def splits_that_count(
    checkpoints: Sequence[Checkpoint],
    recorded: Iterable[Split],
    passings: Iterable[Passing] = (),
    start: int | None = None,
) -> tuple[Split, ...]:
    """Choose a runner's split at each checkpoint that has one, in the order of the course (R2).

    One that was `recorded`, by typing or importing, beats a passing. `start` is the moment of the
    runner's own start or else of their gun, on the passings' clock. Without it they give no splits.
    """
    by_name: dict[str, Split | None] = {}
    if start is not None:
        by_name = {each.checkpoint.name: each.split_from(start) for each in passings}
    for split in recorded:
        by_name[split.checkpoint.name] = split
    in_order = (by_name.get(checkpoint.name) for checkpoint in checkpoints)
    return tuple(filter(None, in_order))
