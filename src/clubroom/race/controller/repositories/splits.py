"""What the use cases need of the stored splits."""

from collections.abc import Sequence
from typing import Protocol

from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.flags import Acceptance
from clubroom.race.model.checkpoints.splits import Split
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event


class SplitRepository(Protocol):
    """The repository of typed and imported splits, and of the flags that the referee accepted.

    Splits are read as part of each runner.
    """

    def record(self, splits: Sequence[tuple[Runner, Split]]) -> None:
        """Add each split to its runner's history, in which it is then that checkpoint's latest."""

    def clear(self, runner: Runner, checkpoint: Checkpoint) -> None:
        """Note that none of the splits that a runner has had recorded at a checkpoint counts."""

    def count_at(self, event: Event, checkpoint: Checkpoint) -> int:
        """Count an event's runners who have a split recorded, or a sighting, at a checkpoint."""

    def move_to_new_name(self, event: Event, old: Checkpoint, new: Checkpoint) -> None:
        """Move all that an event's runners have at a checkpoint to its new name. Note the old."""

    def former_names(self, event: Event) -> dict[str, Checkpoint]:
        """Give an event's renamed checkpoints, by each name that they have had."""

    def remove_all_at(self, event: Event, checkpoint: Checkpoint) -> None:
        """Remove all that an event's runners have at a checkpoint."""

    def acceptances(self) -> dict[object, set[Acceptance]]:
        """Read what the referee has let stand, by each runner's identity."""

    def replace_acceptances(self, runner: Runner, acceptances: Sequence[Acceptance]) -> None:
        """Store these as all that the referee lets stand for a runner."""
