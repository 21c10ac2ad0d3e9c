"""How a store recognises the objects that it has handed out."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Stamp(NamedTuple):
    """Which stored thing, in which state. Only a store makes or reads one."""

    key: int
    revision: int


@dataclass(frozen=True, slots=True)
class Entity:
    """Something that stays itself when its details change. It has no stamp until it is stored.

    Entities refer to each other directly, and only a store deals in ids (D2).
    """

    stamp: Stamp | None = field(default=None, kw_only=True, repr=False)

    @property
    def identity(self) -> object:
        """Equal for every state of one thing, among things of its kind."""
        return self.stamp.key if self.stamp else self

    @property
    def serial(self) -> int:
        """Its place in the order in which things of its kind were stored, from 1."""
        return self.stamp.key if self.stamp else 0

    def is_same(self, other: "Entity | None") -> bool:
        return type(other) is type(self) and other.identity == self.identity
