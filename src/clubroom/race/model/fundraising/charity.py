"""The charities that amateurs run for."""

from dataclasses import dataclass, replace
from datetime import date

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import searchable


@dataclass(frozen=True, slots=True)
class Charity(Entity):
    """It answers to its other spellings too, so that importing one again revives nothing (R4)."""

    name: str
    other_spellings: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.name

    @property
    def keys(self) -> set[str]:
        return {searchable(each) for each in (self.name, *self.other_spellings)}

    def with_spellings(self, name: str, others: tuple[str, ...]) -> "Charity":
        distinct = {searchable(each): each for each in others}
        distinct.pop(searchable(name), None)
        return replace(self, name=name, other_spellings=tuple(distinct.values()))

    def merged_with(self, other: "Charity") -> "Charity":
        return self.with_spellings(
            self.name, (*self.other_spellings, other.name, *other.other_spellings)
        )


@dataclass(frozen=True, slots=True)
class Handover(Entity):
    """Money that the club has passed on."""

    charity: Charity
    amount: Money
    date: date
    note: str | None = None
