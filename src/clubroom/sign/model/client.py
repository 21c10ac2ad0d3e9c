"""Those who buy space."""

import unicodedata
from dataclasses import dataclass

from clubroom.common.domain.entity import Entity


def sameness(text: str) -> str:
    """Equal for texts that differ only in case, spacing or Unicode form (S4)."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


@dataclass(frozen=True, slots=True)
class Client(Entity):
    """`credit` is the sum of their ledger, in whole units, as of when they were read (S1)."""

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
