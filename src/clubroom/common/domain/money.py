"""Pounds and pence, exactly."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal


@dataclass(frozen=True, order=True, slots=True)
class Money:
    pence: int = 0

    def __add__(self, other: "Money") -> "Money":
        return Money(self.pence + other.pence)

    def __sub__(self, other: "Money") -> "Money":
        return Money(self.pence - other.pence)

    def __mul__(self, factor: Decimal | int) -> "Money":
        """To the nearest penny, halves up."""
        return Money(int(Decimal(self.pence * factor).quantize(Decimal(1), ROUND_HALF_UP)))

    def __bool__(self) -> bool:
        return bool(self.pence)

    def __str__(self) -> str:
        return f"{'−' if self.pence < 0 else ''}£{abs(self.pounds):,}"

    @property
    def pounds(self) -> Decimal:
        return Decimal(self.pence).scaleb(-2)


def total_of(amounts: Iterable[Money]) -> Money:
    return Money(sum(each.pence for each in amounts))
