"""What the mats say of one runner, in milliseconds from their gun."""

from collections.abc import Mapping
from typing import NamedTuple

from clubroom.race.model.checkpoints.checkpoint import FINISH


class Passings(NamedTuple):
    """When a runner crossed the start mat, if it read them, and passed each later mat.

    `too_soon` has the mats that read them only sooner than anyone could have got there. Both
    mappings go by the finish or a checkpoint's key. `late_start` is a read at the start that came
    too late to count, of a runner who has no other.
    """

    start: int | None
    times: Mapping[str, int]
    too_soon: Mapping[str, int]
    late_start: int | None = None

    @property
    def finish(self) -> int | None:
        return self.times.get(FINISH)


NO_PASSINGS = Passings(None, {}, {})
