"""Receipts, and the VAT that they show."""

from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from clubroom.common.domain.money import Money


class Vat(NamedTuple):
    """A shop's VAT registration number, and the `rate` in per cent that its prices include."""

    number: str
    rate: Decimal

    def included_in(self, money: Money) -> Money:
        """Work out the tax within a sum, to the nearest penny. Half a penny rounds away from 0."""
        exact_pence = money.pence * self.rate / (100 + self.rate)
        return Money(int(exact_pence.quantize(Decimal(1), ROUND_HALF_UP)))


class Party(NamedTuple):
    """The shop or the client, as a receipt names them."""

    name: str
    address: str | None


class Receipt(NamedTuple):
    """What a receipt says beyond its ledger entry, kept as it was when the receipt was issued.

    Each `number` is one more than the last. `credit` is the client's once the entry was made.
    `tax` is the VAT within the entry's money, and so is negative for money given back.
    """

    number: int
    shop: Party
    client: Party
    client_id: str
    credit: int
    vat: Vat | None = None
    tax: Money = Money()
