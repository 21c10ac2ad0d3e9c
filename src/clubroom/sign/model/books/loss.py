"""What is lost by going back to a backup."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.money import Money
from clubroom.sign.model.books.ledger import LedgerEntry
from clubroom.sign.model.folding import folded
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.message import Message


class BooksSummary(NamedTuple):
    """What a shopkeeper would miss from some books, in a form that can be compared with others.

    `sales` are the entries that have receipts, and `messages` are the current ones.
    """

    sales: Sequence[LedgerEntry]
    clients: Sequence[Client]
    messages: Sequence[Message]
    closed_through: date
    last_receipt_number: int


class Loss(NamedTuple):
    """What the books have and a backup lacks (S10).

    Of damaged or missing books nothing is known but the `unknown_receipts`: numbers that were
    handed out, for sales that can't be read. `reopens_after` is the backup's last closed day, if
    the books have closed a later one.
    """

    is_known: bool
    unknown_receipts: range
    next_receipt_number: int
    sales: Sequence[LedgerEntry] = ()
    clients: Sequence[Client] = ()
    messages: Sequence[Message] = ()
    reopens_after: date | None = None

    @classmethod
    def between(cls, books: BooksSummary | None, backup: BooksSummary, last_noted: int) -> "Loss":
        """Compare the books, or None if they are damaged, with a backup.

        `last_noted` is the highest receipt number that was noted outside the books.
        """
        last_known = max(backup.last_receipt_number, books.last_receipt_number if books else 0)
        unknown_receipts = range(last_known + 1, last_noted + 1)
        next_number = max(last_known, last_noted) + 1
        if books is None:
            return cls(False, unknown_receipts, next_number)
        receipts = set(map(_receipt, backup.sales))
        client_ids = {folded(client.id) for client in backup.clients}
        bookings = set(map(_booking, backup.messages))
        has_closed_more = books.closed_through > backup.closed_through
        return cls(
            True,
            unknown_receipts,
            next_number,
            sales=[sale for sale in books.sales if _receipt(sale) not in receipts],
            clients=[client for client in books.clients if folded(client.id) not in client_ids],
            messages=[message for message in books.messages if _booking(message) not in bookings],
            reopens_after=backup.closed_through if has_closed_more else None,
        )


def _receipt(sale: LedgerEntry) -> tuple[int, date, int, Money]:
    """Make the key by which a receipt is known in two sets of books.

    It leaves out the names, which an earlier version's receipts get only when they are migrated.
    """
    assert sale.receipt
    return sale.receipt.number, sale.day, sale.units, sale.money


def _booking(message: Message) -> tuple[str, str]:
    """Make the key by which a message is known in two sets of books."""
    return folded(message.client.id if message.client else ""), folded(message.text)
