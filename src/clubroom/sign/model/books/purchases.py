"""The price that a client paid for each of their units."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from clubroom.common.domain.errors import field_error
from clubroom.common.domain.money import Money, total_of
from clubroom.common.domain.text import counted
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.books.receipt import Vat
from clubroom.sign.model.requests import CorrectionRequest

_ONE_RATE = "A credit note has one rate of VAT."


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
    forward have no price. Money that a correction gives back, beyond the price of the units that
    it takes off, lowers the price of the newest that are left.

    `entries` are the client's, in the order in which they were made.
    """

    def __init__(self, entries: Iterable[LedgerEntry]) -> None:
        self._lots: list[_Lot] = []
        self._units_used = 0
        self._units_used_before: dict[object, int] = {}  # By each charge's identity.
        self._vats_sold: list[Vat | None] = []
        self._paid_by_rate: dict[Decimal | None, Money] = {}  # Less what was given back.
        for entry in entries:
            self._add(entry)

    def paid_for(self, charge: LedgerEntry) -> Money:
        """Work out what the client paid for the units that a charge used."""
        return self._paid_for_first(charge, -charge.units)

    def worth_of_credit(self, units: int) -> Money:
        """Work out what the client paid for this much unused credit, which is their newest."""
        return total_of(lot.money for lot in self._newest(units))

    def unpriced_in_credit(self, units: int) -> int:
        """Count the units of this much unused credit that were a gift or were brought forward."""
        return sum(lot.units for lot in self._newest(units) if not lot.money)

    def check_correction(self, request: CorrectionRequest) -> None:
        """Refuse to give back more money than the client has paid."""
        paid = total_of(self._paid_by_rate.values())
        if not request.money_back or request.money_back <= paid:
            return
        cause = f"Money is given back up to the {paid} paid, and no further."
        if all(lot.money for lot in self._lots):
            raise field_error("refund", cause, "Check the sum.")
        raise field_error(
            "refund",
            f"{cause} Credit that was brought forward or given was not paid for in these books.",
            "Take such units off with no money, and record any payment for them elsewhere.",
        )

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
        if not most:
            raise field_error(
                "refund",
                "No money was taken for those units: they were a gift, old credit or a debt.",
                "Give back the units, or correct the credit.",
            )
        raise field_error(
            "refund",
            f"The client paid {most} for the {counted(other_units, 'unit')} to be paid out.",
            "Give back no more than that.",
        )

    def vat_on_refund(self, charge: LedgerEntry, request: CorrectionRequest) -> Vat | None:
        """Find the VAT of the sale that paid for a charge, which may not be today's.

        A credit note has one rate, so money that was paid at several is refused.
        """
        before = self._units_used_before[charge.identity]
        lots = self._between(before, before - charge.units - request.units)
        paid_lots = [lot for lot in lots if lot.money]
        if not request.money_back or not paid_lots:
            return None
        vat = paid_lots[0].vat
        at_that_rate = [lot for lot in paid_lots if _rate_of(lot.vat) == _rate_of(vat)]
        most = min(total_of(lot.money for lot in at_that_rate), self._paid_at(vat))
        if request.money_back > most:
            raise field_error(
                "refund",
                f"Only {most} of that is left from a sale {_in_words(vat)}. {_ONE_RATE}",
                "Give back no more than that in money, and the rest as units.",
            )
        return vat

    def vat_on_correction(self, request: CorrectionRequest) -> Vat | None:
        """Find the VAT of the latest sale whose money has not all been given back.

        A credit note has one rate, so units or money from sales at several are refused.
        """
        if not request.money_back:
            return None
        _check_one_rate(self._newest(-request.units))
        # A sale whose units were taken off earlier may still have money to give back.
        vats = [*self._vats_sold, *(lot.vat for lot in self._lots if lot.money)]
        vat = next((vat for vat in reversed(vats) if self._paid_at(vat) > Money()), None)
        most = self._paid_at(vat)
        if request.money_back > most:
            raise field_error(
                "refund",
                f"Only {most} of that was paid {_in_words(vat)}. {_ONE_RATE}",
                f"Give back {most} first, and the rest in a second correction.",
            )
        return vat

    def _paid_at(self, vat: Vat | None) -> Money:
        return self._paid_by_rate.get(_rate_of(vat), Money())

    def _add(self, entry: LedgerEntry) -> None:
        vat = entry.receipt.vat if entry.receipt else None
        self._paid_by_rate[_rate_of(vat)] = self._paid_at(vat) + entry.money
        if entry.kind is EntryKind.TOP_UP:
            self._vats_sold.append(vat)

        if entry.kind is EntryKind.CHARGE:
            self._units_used_before[entry.identity] = self._units_used
            self._units_used -= entry.units
        elif entry.units >= 0 and (entry.kind is EntryKind.REVERSAL or entry.refunded_charge):
            self._units_used -= entry.units
        elif entry.units > 0:
            self._lots.append(_Lot(entry.units, entry.money, vat))
        else:
            price = total_of(lot.money for lot in self._newest(-entry.units))
            self._take_off(-entry.units)
            self._lower_prices(Money() - entry.money - price, vat)

    def _lower_prices(self, money: Money, vat: Vat | None) -> None:
        """Take a sum off the prices of the newest lots that were sold at one rate of VAT."""
        for place, lot in reversed(list(enumerate(self._lots))):
            if money > Money() and _rate_of(lot.vat) == _rate_of(vat):
                taken = min(money, lot.money)
                self._lots[place] = lot._replace(money=lot.money - taken)
                money -= taken

    def _newest(self, units: int) -> list[_Lot]:
        all_units = sum(lot.units for lot in self._lots)
        return self._between(all_units - units, all_units)

    def _between(self, start: int, end: int) -> list[_Lot]:
        """Give the part of each lot that lies between two counts of units from the oldest.

        A part's money is the difference of two running sums, so no penny is lost to rounding.
        """
        parts = []
        lot_start = 0
        for lot in self._lots:
            first, last = max(start - lot_start, 0), min(end - lot_start, lot.units)
            if first < last:
                money = lot.first(last).money - lot.first(first).money
                parts.append(_Lot(last - first, money, lot.vat))
            lot_start += lot.units
        return parts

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
        return total_of(lot.money for lot in self._between(before, before + units))


def _check_one_rate(lots: Sequence[_Lot]) -> None:
    """Refuse to buy back, in one correction, lots that were sold at several rates of VAT."""
    paid_lots = [lot for lot in lots if lot.money]
    units = 0
    for lot in reversed(lots):
        newest_vat = paid_lots[-1].vat if paid_lots else None
        if lot.money and _rate_of(lot.vat) != _rate_of(newest_vat):
            raise field_error(
                "units",
                f"The newest were sold {_in_words(newest_vat)}, and earlier ones "
                f"{_in_words(lot.vat)}. {_ONE_RATE}",
                f"Take off {counted(units, 'unit')} first, and the rest in a second correction.",
            )
        units += lot.units


def _rate_of(vat: Vat | None) -> Decimal | None:
    return vat.rate if vat else None


def _in_words(vat: Vat | None) -> str:
    return f"with VAT at {vat.rate}%" if vat else "without VAT"
