"""The charities that amateurs run for, and the money that the club hands over to them."""

from dataclasses import dataclass
from datetime import date

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.money import Money
from clubroom.race.model.organisation import Organisation


class Charity(Organisation):
    """A charity for which amateurs raise money (R4)."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Handover(Entity):
    """A payment from the club to a charity, of money that was collected from sponsors."""

    charity: Charity
    amount: Money
    date: date
    note: str | None = None
