"""The use cases that draw up the accounts, and find a receipt again."""

from calendar import monthrange
from collections.abc import Callable, Sequence
from datetime import date

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import natural_order
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.books.accounts import AccountsLine, Balances, MonthlyAccounts
from clubroom.sign.model.books.ledger import LedgerEntry, Takings
from clubroom.sign.model.schedule import DAY


class Accounts:
    """The use cases that read the ledger as an accountant does, a month at a time (S1)."""

    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def months(self) -> list[Takings]:
        """List the takings of every month since the books began, quiet ones too, latest first."""
        with self._store.reading() as work:
            entries = work.ledger.all_but_charges()
            void_days = work.ledger.void_receipts().values()
        takings_by_month = {takings.month: takings for takings in Takings.by_month(entries)}
        days = [self._today(), *void_days, *(entry.day for entry in entries)]
        first_day = min(days)
        month = max(days).replace(day=1)
        months = []
        while _last_day_of(month) >= first_day:
            months.append(takings_by_month.get(month, Takings(month, 0, 0, Money())))
            month = (month - DAY).replace(day=1)
        return months

    def of_month(self, month: date) -> MonthlyAccounts:
        """Draw up the accounts of the month that has this date."""
        first = month.replace(day=1)
        last = _last_day_of(month)
        with self._store.reading() as work:
            entries = work.ledger.all_but_charges()
            lines = AccountsLine.list_for(entries, work.ledger.void_receipts())
            day_to_charge = next(work.messages.message_set().unsettled_days(self._today()), None)
            return MonthlyAccounts(
                month=first,
                lines=[line for line in lines if first <= line.day <= last],
                opening=_balances_on(first - DAY, work, entries),
                movements=work.ledger.units_by_kind(first, last),
                closing=_balances_on(last, work, entries),
                is_final=last < (day_to_charge or self._today()),
            )

    def sale_with_receipt(self, number: int) -> LedgerEntry:
        """Find the entry that a receipt was issued for, or refuse if there is none."""
        with self._store.reading() as work:
            for entry in work.ledger.sales():
                if entry.receipt and entry.receipt.number == number:
                    return entry
            if number in work.ledger.void_receipts():
                raise ClubroomError(
                    f"Receipt {number} is void: it was lost when a backup was restored.",
                    "If the sale was entered again, it has a later number.",
                )
        raise ClubroomError(f"There is no receipt {number}.", "Look for it in the accounts.")


def _last_day_of(month: date) -> date:
    _first_weekday, days = monthrange(month.year, month.month)
    return month.replace(day=days)


def _balances_on(day: date, work: UnitOfWork, entries: Sequence[LedgerEntry]) -> Balances:
    clients = sorted(work.clients.as_of(day), key=lambda client: natural_order(client.id))
    return Balances.of(clients, [entry for entry in entries if entry.day <= day])
