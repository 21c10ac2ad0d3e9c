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


class TimeAtCheckpoint(NamedTuple):
    """How many milliseconds after their gun a runner was noticed going by a checkpoint."""

    checkpoint: Checkpoint
    from_gun: int
    source: TimeSource

    def split_from(self, start_delay: int) -> Split | None:
        """Count this from the runner's own start. Before that, it is no split."""
        elapsed = self.from_gun - start_delay
        if not 0 < elapsed < LONGEST_TIME:
            return None
        return Split(self.checkpoint, RaceTime(elapsed), self.source)


def splits_that_count(
    checkpoints: Sequence[Checkpoint],
    recorded: Iterable[Split],
    noticed: Iterable[TimeAtCheckpoint] = (),
    start_delay: int = 0,
) -> tuple[Split, ...]:
    """Choose a runner's split at each checkpoint that has one, in the order of the course (R2).

    One that was `recorded`, by typing or importing, beats a time that was `noticed`. Of those, a
    mat's beats a phone's.
    `start_delay` is the milliseconds from their gun to their own start.
    """
    by_name: dict[str, Split] = {}
    for time in noticed:
        gives_way = time.source is TimeSource.PHONE and time.checkpoint.name in by_name
        if not gives_way and (noticed_split := time.split_from(start_delay)):
            by_name[time.checkpoint.name] = noticed_split
    for split in recorded:
        by_name[split.checkpoint.name] = split
    in_order = (by_name.get(checkpoint.name) for checkpoint in checkpoints)
    return tuple(filter(None, in_order))
