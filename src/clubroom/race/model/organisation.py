"""What clubs and charities have in common: a name that people spell in several ways."""

from dataclasses import dataclass, replace
from typing import Self

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.text import searchable


@dataclass(frozen=True, slots=True)
class Organisation(Entity):
    """A club or a charity, which is found by its name or by any of its `other_spellings`.

    So after two are merged, a file with the old spelling does not bring the second one back.
    """

    name: str
    other_spellings: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.name

    @property
    def keys(self) -> set[str]:
        """The name and the other spellings, in the form in which names are compared."""
        return {searchable(spelling) for spelling in (self.name, *self.other_spellings)}

    def with_spellings(self, name: str, others: tuple[str, ...]) -> Self:
        """Return this one with a new name and other spellings, leaving out any repeats."""
        distinct = {searchable(spelling): spelling for spelling in others}
        distinct.pop(searchable(name), None)
        return replace(self, name=name, other_spellings=tuple(distinct.values()))

    def merged_with(self, other: Self) -> Self:
        """Return this one with all of the other's names as further spellings."""
        return self.with_spellings(
            self.name, (*self.other_spellings, other.name, *other.other_spellings)
        )
