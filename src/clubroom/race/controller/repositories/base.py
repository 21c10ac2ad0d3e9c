"""What the use cases need of every repository of entities."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.progress import Progress, ignore_progress

Stored = TypeVar("Stored", bound=Entity)


class Repository(Protocol):
    """A keeper of one subject's entities, which refuses to change any that is out of date."""

    def confirm(self, *seen: Entity) -> None:
        """Refuse if any of these has been changed or removed since it was read."""

    def save(self, entity: Stored) -> Stored:
        """Add or change an entity, and return it with its new stamp."""

    def save_all(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        """Add or change many entities of one kind, each new or read in this unit of work."""

    def remove(self, entity: Entity) -> None:
        """Remove an entity, with all that belongs to it."""
