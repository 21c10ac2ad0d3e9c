"""The clients who buy space on the sign."""

from dataclasses import dataclass, replace

from clubroom.common.domain.entity import Entity


@dataclass(frozen=True, slots=True)
class Client(Entity):
    """A person or business that pays in advance to have messages shown (S1).

    `id` is the name that the shopkeeper knows them by, such as Andreas4. `credit` is the sum of
    their ledger, in whole units, as of when they were read. `address` and `phone` are blank if
    they are not known, as may happen in an import.
    """

    id: str
    name: str
    address: str
    phone: str
    credit: int = 0

    def __str__(self) -> str:
        return self.id

    @property
    def has_credit(self) -> bool:
        return self.credit > 0

    def credited_with(self, units: int) -> "Client":
        """Return the client as they stand once an entry of that many units is in the ledger."""
        return replace(self, credit=self.credit + units)
