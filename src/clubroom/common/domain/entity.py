"""The base of the objects that are stored, and the stamp by which a store recognises them."""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol


class Stamp(NamedTuple):
    """A store's mark on an entity: its key, and the revision at which it last changed.

    The revision lets the store refuse an edit of stale data. Only a store makes or reads a stamp.
    """

    key: int
    revision: int


class Stamped(Protocol):
    """An entity, or a summary of one, by whose stamp a store can find it."""

    @property
    def stamp(self) -> Stamp | None:
        """The store's mark, or None until it is stored."""


@dataclass(frozen=True, slots=True)
class Entity:
    """The base of stored objects, such as runners, which stay themselves when details change.

    An entity has no stamp until it is stored. Entities refer to each other directly, and only a
    store deals in ids (D2).
    """

    stamp: Stamp | None = field(default=None, kw_only=True, repr=False)

    @property
    def identity(self) -> object:
        """A value that is equal for all states of this entity, and for no other of its kind."""
        return self.stamp.key if self.stamp else self

    @property
    def serial(self) -> int:
        """The entity's place, from 1, in the order in which its kind were stored. 0 if unstored."""
        return self.stamp.key if self.stamp else 0

    def is_same(self, other: "Entity | None") -> bool:
        """Whether the other is this entity, though perhaps with earlier or later details."""
        return type(other) is type(self) and other.identity == self.identity
