"""The price that a client paid for each of their units."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from clubroom.common.domain.errors import field_error
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.books.receipt import Vat
from clubroom.sign.model.requests import CorrectionRequest


class _Lot(NamedTuple):
    """Units that a client got at one time, with the money paid for them and the VAT in that."""

    units: int
    money: Money
    vat: Vat | None

    def first(self, units: int) -> "_Lot":
        """Return some of the lot's units, with their share of its money."""
        return _Lot(units, self.money * (Decimal(units) / self.units), self.vat)


class Purchases:
    """A client's units in the order in which they came, each with the price paid for it (S1).

    Charges use the oldest units first, and an overdraft uses those of the next top-up. A correction
    takes off the newest, as it usually undoes a sale. Units that were a gift or were brought
    forward have no price. `entries` are the client's, in the order in which they were made.
    """

    def __init__(self, entries: Iterable[LedgerEntry]) -> None:
        self._lots: list[_Lot] = []
        self._units_used = 0
        self._units_used_before: dict[object, int] = {}  # By each charge's identity.
        for entry in entries:
            self._add(entry)

    def paid_for(self, charge: LedgerEntry) -> Money:
        """Work out what the client paid for the units that a charge used."""
        return self._paid_for_first(charge, -charge.units)

    def worth_of_credit(self, units: int) -> Money:
        """Work out what the client paid for this much unused credit, which is their newest."""
        all_units = sum(lot.units for lot in self._lots)
        return self._cost_of_oldest(all_units) - self._cost_of_oldest(all_units - max(units, 0))

    def check_refund(self, charge: LedgerEntry, request: CorrectionRequest) -> None:
        """Refuse to give back more than a charge took, whether in units, in money or in both."""
        cost = -charge.units
        if not 0 <= request.units <= cost:
            raise field_error(
                "units",
                f"That charge was {counted(cost, 'unit')}.",
                f"Give back from 0 to {cost:,}. For anything else, correct the credit.",
            )
        other_units = cost - request.units
        most = self._paid_for_first(charge, other_units)
        if request.money_back <= most:
            return
        if not other_units:
            raise field_error(
                "refund", "All of its units are going back.", "Give the units or the money."
            )
        raise field_error(
            "refund",
            f"The client paid {most} for the {counted(other_units, 'unit')} not going back.",
            "Give back no more than that.",
        )

    def vat_on_refund(self, charge: LedgerEntry | None) -> Vat | None:
        """Find the VAT of the sale that a refund undoes, which may not be today's.

        That is the first sale to pay towards the charge, or with no charge the latest sale.
        """
        if charge is None:
            return next((lot.vat for lot in reversed(self._lots) if lot.money), None)
        units_so_far = 0
        for lot in self._lots:
            units_so_far += lot.units
            if lot.money and units_so_far > self._units_used_before[charge.identity]:
                return lot.vat
        return None

    def _add(self, entry: LedgerEntry) -> None:
        if entry.kind is EntryKind.CHARGE:
            self._units_used_before[entry.identity] = self._units_used
            self._units_used -= entry.units
        elif entry.units < 0:
            self._take_off(-entry.units)
        elif entry.kind is EntryKind.REVERSAL or entry.refunded_charge:
            self._units_used -= entry.units
        elif entry.units:
            vat = entry.receipt.vat if entry.receipt else None
            self._lots.append(_Lot(entry.units, entry.money, vat))

    def _take_off(self, units: int) -> None:
        while self._lots and units:
            newest = self._lots.pop()
            taken = min(units, newest.units)
            if taken < newest.units:
                self._lots.append(newest.first(newest.units - taken))
            units -= taken
        self._units_used += units  # They are a debt, which the next top-up pays.

    def _paid_for_first(self, charge: LedgerEntry, units: int) -> Money:
        before = self._units_used_before[charge.identity]
        return self._cost_of_oldest(before + units) - self._cost_of_oldest(before)

    def _cost_of_oldest(self, units: int) -> Money:
        """Add up the oldest units' prices. Differences of these sums lose no penny to rounding."""
        cost = Money()
        for lot in self._lots:
            if units <= 0:
                break
            cost += lot.first(min(units, lot.units)).money
            units -= lot.units
        return cost
