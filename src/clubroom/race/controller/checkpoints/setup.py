"""Adding, changing and removing the checkpoints of a race's events."""

from typing import NamedTuple

from clubroom.race.controller.chips.storing import move_reads_to_new_name
from clubroom.race.controller.ports import RaceStore, UnitOfWork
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

    def add(self, event: Event, checkpoint: Checkpoint) -> Checkpoint:
        """Add a checkpoint, and return it as it is kept: spelt as any other event spells it."""
        with self._store.changing() as work:
            checkpoint = work.settings.race().spelt_as_elsewhere(checkpoint)
            work.settings.save(event.with_checkpoint(checkpoint))
        return checkpoint

    def correct(self, seen: EventCheckpoint, corrected: Checkpoint) -> Checkpoint:
        """Give a checkpoint another name or distance, and return it as it is kept.

        Its splits and reads stay with it. A new spelling of the same name goes for every event.
        """
        event, old = seen
        with self._store.changing() as work:
            if corrected.key != old.key:
                corrected = work.settings.race().spelt_as_elsewhere(corrected)
            work.settings.save(event.without_checkpoint(old).with_checkpoint(corrected))
            if corrected.key == old.key:
                _respell_namesakes(work, corrected)
            else:
                work.splits.move_to_new_name(event, old, corrected)
            if corrected.name != old.name:
                move_reads_to_new_name(work, old.name, corrected.name)
        return corrected

    def split_count(self, seen: EventCheckpoint) -> int:
        """Count the typed and imported splits that would be lost with a checkpoint."""
        with self._store.reading() as work:
            return work.splits.count_at(seen.event, seen.checkpoint)

    def remove(self, seen: EventCheckpoint) -> None:
        """Remove a checkpoint from one event, with the splits that were typed or imported there."""
        with self._store.changing() as work:
            work.settings.save(seen.event.without_checkpoint(seen.checkpoint))
            work.splits.remove_all_at(seen.event, seen.checkpoint)


def _respell_namesakes(work: UnitOfWork, checkpoint: Checkpoint) -> None:
    for event in work.settings.race().events:
        namesake = event.checkpoint_with_key(checkpoint.key)
        if namesake and namesake.name != checkpoint.name:
            respelt = namesake._replace(name=checkpoint.name)
            work.settings.save(event.without_checkpoint(namesake).with_checkpoint(respelt))
