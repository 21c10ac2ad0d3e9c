"""Pounds and pence, exactly."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal


@dataclass(frozen=True, order=True, slots=True)
class Money:
    """An amount of sterling, held in whole pence so that sums are exact. It may be negative."""

    pence: int = 0

    def __add__(self, other: "Money") -> "Money":
        return Money(self.pence + other.pence)

    def __sub__(self, other: "Money") -> "Money":
        return Money(self.pence - other.pence)

    def __mul__(self, factor: Decimal | int) -> "Money":
        """Multiply, and round to the nearest penny. Half a penny rounds up."""
        exact_pence = Decimal(self.pence * factor)
        return Money(int(exact_pence.quantize(Decimal(1), ROUND_HALF_UP)))

    def __bool__(self) -> bool:
        return bool(self.pence)

    def __str__(self) -> str:
        sign = "−" if self.pence < 0 else ""
        return f"{sign}£{abs(self.pounds):,}"

    @property
    def pounds(self) -> Decimal:
        """The amount in pounds, always with two decimals."""
        return Decimal(self.pence).scaleb(-2)


def total_of(amounts: Iterable[Money]) -> Money:
    """Add up amounts of money."""
    return Money(sum(amount.pence for amount in amounts))
