"""Phones' notes of who went by a checkpoint, and the times that follow from them."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.race.model.checkpoints.splits import TimeAtCheckpoint
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.marks import Gun
from clubroom.race.model.timing.outcome import TimeSource


class Sighting(NamedTuple):
    """The moment at which a number was seen at the checkpoint that has this key (R2)."""

    checkpoint_key: str
    moment: int


def times_sighted(
    event: Event, gun: Gun | None, sightings: Sequence[Sighting]
) -> list[TimeAtCheckpoint]:
    """Give a runner's first sighting after their gun at each of their event's checkpoints (R2)."""
    if gun is None:
        return []
    times = []
    for checkpoint in event.checkpoints:
        here = [each.moment for each in sightings if each.checkpoint_key == checkpoint.key]
        if from_gun := [moment - gun.moment for moment in here if moment > gun.moment]:
            times.append(TimeAtCheckpoint(checkpoint, min(from_gun), TimeSource.PHONE))
    return times
