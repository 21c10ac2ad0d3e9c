"""Adding, changing and removing the checkpoints of a race's events."""

from typing import NamedTuple

from clubroom.race.controller.chips import storing
from clubroom.race.controller.ports import RaceStore
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.events.event import Event


class EventCheckpoint(NamedTuple):
    """A checkpoint, with the event that has it."""

    event: Event
    checkpoint: Checkpoint


class CheckpointSetup:
    """The use cases that keep each event's checkpoints (R2).

    Each is given the event as the user saw it, and refuses if that has changed since.
    """

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def checkpoints(self) -> list[EventCheckpoint]:
        """List the checkpoints event by event, in the order in which they are passed."""
        with self._store.reading() as work:
            events = work.settings.race().events
        return [EventCheckpoint(event, each) for event in events for each in event.checkpoints]

    def add(self, event: Event, checkpoint: Checkpoint) -> None:
        with self._store.changing() as work:
            work.settings.save(event.with_checkpoint(checkpoint))

    def correct(self, seen: EventCheckpoint, corrected: Checkpoint) -> None:
        """Give a checkpoint another name or distance. Its splits and reads stay with it."""
        event, old = seen
        with self._store.changing() as work:
            work.settings.save(event.without_checkpoint(old).with_checkpoint(corrected))
            if corrected.key != old.key:
                work.splits.follow_renaming(event, old, corrected)
            if corrected.name != old.name:
                storing.follow_renaming(work, old.name, corrected.name)

    def split_count(self, seen: EventCheckpoint) -> int:
        """Count the typed and imported splits that would be lost with a checkpoint."""
        with self._store.reading() as work:
            return work.splits.count_at(seen.event, seen.checkpoint)

    def remove(self, seen: EventCheckpoint) -> None:
        """Remove a checkpoint from one event, with the splits that were typed or imported there."""
        with self._store.changing() as work:
            work.settings.save(seen.event.without_checkpoint(seen.checkpoint))
            work.splits.remove_all_at(seen.event, seen.checkpoint)
