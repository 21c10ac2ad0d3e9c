"""A month's accounts: the money that changed hands, and the credit that is still owed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from clubroom.common.domain.money import Money, total_of
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.books.purchases import Purchases
from clubroom.sign.model.selling.client import Client


class AccountsLine(NamedTuple):
    """One receipt number in the accounts, with the `entry` that it was issued for.

    A number whose entry was lost in a restore is void. It has no entry, and has the day of the
    restore, so that a list of receipts explains its own gaps.
    """

    day: date
    number: int
    entry: LedgerEntry | None

    @classmethod
    def list_for(
        cls, entries: Iterable[LedgerEntry], void_days: Mapping[int, date]
    ) -> Sequence["AccountsLine"]:
        """Make a line for each receipt and for each void number, oldest first."""
        lines = [cls(entry.day, entry.receipt.number, entry) for entry in entries if entry.receipt]
        lines += [cls(day, number, None) for number, day in void_days.items()]
        return sorted(lines, key=lambda line: (line.day, line.number))

    @property
    def kind(self) -> str:
        if not self.entry:
            return "void"
        return "top-up" if self.entry.kind is EntryKind.TOP_UP else "refund"

    @property
    def units(self) -> int:
        return self.entry.units if self.entry else 0

    @property
    def money(self) -> Money:
        return self.entry.money if self.entry else Money()

    @property
    def vat_rate(self) -> Decimal | None:
        receipt = self.entry.receipt if self.entry else None
        return receipt.vat.rate if receipt and receipt.vat else None

    @property
    def tax(self) -> Money:
        return self.entry.receipt.tax if self.entry and self.entry.receipt else Money()


class ClientBalance(NamedTuple):
    """A client with the credit that they had on some day, and what they had paid for it.

    `unpriced` counts the units of it that were a gift or were brought forward.
    """

    client: Client
    worth: Money
    unpriced: int


class Balances(NamedTuple):
    """The clients who had credit or were in debt at the end of one day."""

    clients: Sequence[ClientBalance]

    @classmethod
    def of(cls, clients: Iterable[Client], entries: Iterable[LedgerEntry]) -> "Balances":
        """Value each client's credit, from the entries up to that day. Charges may be left out."""
        entries_by_client = defaultdict(list)
        for entry in entries:
            if entry.client:
                entries_by_client[entry.client.identity].append(entry)
        balances = []
        for client in clients:
            if client.credit:
                purchases = Purchases(entries_by_client[client.identity])
                worth = purchases.worth_of_credit(client.credit)
                unpriced = purchases.unpriced_in_credit(client.credit)
                balances.append(ClientBalance(client, worth, unpriced))
        return cls(balances)

    @property
    def owed(self) -> int:
        """The units that the shop owes to clients, with no debt set against them."""
        return sum(max(balance.client.credit, 0) for balance in self.clients)

    @property
    def debts(self) -> int:
        """The units that clients owe to the shop, as a positive number."""
        return sum(max(-balance.client.credit, 0) for balance in self.clients)

    @property
    def net(self) -> int:
        return self.owed - self.debts

    @property
    def unpriced(self) -> int:
        """The units that are owed, and for which these books show no payment."""
        return sum(balance.unpriced for balance in self.clients)

    @property
    def worth(self) -> Money:
        """What the clients paid for the units that are owed to them."""
        return total_of(balance.worth for balance in self.clients)


class MonthlyAccounts(NamedTuple):
    """The accounts of one month, which is given as its first day (S1).

    The `movements` are the month's units by the kind of entry, and lead from the `opening` net
    balance to the `closing` one. The month `is_final` once it is over and no day is left to charge.
    """

    month: date
    lines: Sequence[AccountsLine]
    opening: Balances
    movements: Mapping[EntryKind, int]
    closing: Balances
    is_final: bool

    @property
    def payments(self) -> list[AccountsLine]:
        """The lines on which money changed hands, which are all but the void ones."""
        return [line for line in self.lines if line.entry]

    @property
    def void_numbers(self) -> list[int]:
        return [line.number for line in self.lines if not line.entry]

    @property
    def has_gaps(self) -> bool:
        """Whether numbers are missing between its receipts, as in books from an earlier version."""
        numbers = [line.number for line in self.lines]
        return bool(numbers) and max(numbers) - min(numbers) >= len(numbers)

    @property
    def takings(self) -> Money:
        """The money taken, less that given back."""
        return total_of(line.money for line in self.lines)

    @property
    def paid_in(self) -> Money:
        return total_of(line.money for line in self.lines if line.money > Money())

    @property
    def paid_back(self) -> Money:
        """The money given back, as a negative sum."""
        return self.takings - self.paid_in

    @property
    def tax(self) -> Money:
        """The VAT within the takings. It is the sum of the receipts', so it agrees with them."""
        return total_of(line.tax for line in self.lines)

    @property
    def tax_by_rate(self) -> Mapping[Decimal, Money]:
        """The VAT at each rate. It is empty if no receipt of the month shows VAT."""
        taxes: dict[Decimal, Money] = defaultdict(Money)
        for line in self.lines:
            if line.vat_rate is not None:
                taxes[line.vat_rate] += line.tax
        return dict(taxes)
