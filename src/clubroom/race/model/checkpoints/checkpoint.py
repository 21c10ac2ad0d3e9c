"""A named point on an event's course, and the rules for an event's list of them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from clubroom.common.domain.errors import field_error
from clubroom.common.domain.text import quoted, searchable
from clubroom.race.model.events.distance import Distance

# The two ends of every course, whose names no checkpoint may have.
START = "start"
FINISH = "finish"


class Checkpoint(NamedTuple):
    """A point at which an event's runners are timed, and its distance from their start (R2).

    Events that pass the same place give it the same name, each at its own distance.
    """

    name: str
    distance: Distance

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        """What its splits are stored under, and what it shares with its namesakes."""
        return checkpoint_key(self.name)


@lru_cache(maxsize=256)
def checkpoint_key(name: str) -> str:
    """Reduce a checkpoint's name to a form that ignores case, accents, spaces and hyphens."""
    return re.sub(r"[-_:= ]", "", searchable(name))


def with_checkpoint_added(
    checkpoints: Sequence[Checkpoint], new: Checkpoint, whole: Distance
) -> tuple[Checkpoint, ...]:
    """Put a checkpoint among an event's others in order of distance, or refuse it."""
    if new.key in (START, FINISH):
        cause = f"Every event has a {new.key}, so {quoted(new.name)} can't be a checkpoint."
        raise field_error("name", cause, "Choose another name.")
    if new.distance.metres >= whole.metres:
        cause = f"{new.distance.in_figures} is not before the finish, at {whole.in_figures}."
        raise field_error("distance", cause, "Give the distance from the start.")
    for other in checkpoints:
        if other.key == new.key:
            cause = f"There is a checkpoint {other} already."
            raise field_error("name", cause, "Choose another name.")
        if other.distance.metres == new.distance.metres:
            cause = f"{other} is at {other.distance.in_figures} already."
            raise field_error("distance", cause, "Check the distance.")
    return tuple(sorted((*checkpoints, new), key=lambda each: each.distance.metres))
