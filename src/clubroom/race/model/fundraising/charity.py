"""The charities that amateurs run for, and the money that the club hands over to them."""

from dataclasses import dataclass, replace
from datetime import date

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import searchable


@dataclass(frozen=True, slots=True)
class Charity(Entity):
    """A charity for which amateurs raise money (R4).

    It is found by its `other_spellings` too. So after two charities are merged, importing a file
    with the old spelling does not bring the second one back.
    """

    name: str
    other_spellings: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.name

    @property
    def keys(self) -> set[str]:
        """The name and the other spellings, in the form in which names are compared."""
        return {searchable(spelling) for spelling in (self.name, *self.other_spellings)}

    def with_spellings(self, name: str, others: tuple[str, ...]) -> "Charity":
        """Return this charity with a new name and other spellings, leaving out any repeats."""
        distinct = {searchable(spelling): spelling for spelling in others}
        distinct.pop(searchable(name), None)
        return replace(self, name=name, other_spellings=tuple(distinct.values()))

    def merged_with(self, other: "Charity") -> "Charity":
        """Return this charity with all of the other's names as further spellings."""
        return self.with_spellings(
            self.name, (*self.other_spellings, other.name, *other.other_spellings)
        )


@dataclass(frozen=True, slots=True)
class Handover(Entity):
    """A payment from the club to a charity, of money that was collected from sponsors."""

    charity: Charity
    amount: Money
    date: date
    note: str | None = None
