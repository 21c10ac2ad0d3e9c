"""The ledger: the record of every change to anyone's credit. It is only ever added to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.entity import Entity
from clubroom.common.domain.money import Money, total_of
from clubroom.common.domain.text import quoted
from clubroom.sign.model.books.receipt import Receipt
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.message import Message


class EntryKind(StrEnum):
    """The reason for an entry in the ledger. The value is stored, and shown on statements."""

    TOP_UP = "top-up"
    CHARGE = "charge"
    CORRECTION = "correction"
    REVERSAL = "reversal"
    # Credit that a client had before these books were kept. It is no sale, and has no money.
    BROUGHT_FORWARD = "brought forward"


@dataclass(frozen=True, slots=True)
class LedgerEntry(Entity):
    """One change to a client's credit: `units` added to it, for `money` that the shop took (S1).

    A charge pays for one day of its `message`, and its `note` is the text as it then was. The
    shop's own adverts have charges too, with no client and no units. A refund is a correction
    that refers to its `refunded_charge`. A stored entry that `has_receipt` holds its `receipt`.
    """

    client: Client | None
    day: date
    kind: EntryKind
    units: int
    money: Money = Money()
    note: str | None = None
    message: Message | None = None
    refunded_charge: "LedgerEntry | None" = None
    receipt: Receipt | None = None

    @classmethod
    def charge_for(cls, message: Message, day: date) -> "LedgerEntry":
        """Make the entry that charges for one day of a message."""
        terms = message.terms_on(day)
        return cls(
            message.client, day, EntryKind.CHARGE, -terms.cost, note=terms.text, message=message
        )

    @property
    def has_receipt(self) -> bool:
        """Whether the entry is a top-up, or money changed hands."""
        return self.kind is EntryKind.TOP_UP or bool(self.money)

    @property
    def refund_title(self) -> str:
        """The words that name a refund of this charge, in its dialog and on the statement."""
        return f"Refund for {date_in_words(self.day)}, {quoted(self.note or '')}"

    def is_refund_of(self, charge: "LedgerEntry") -> bool:
        return charge.is_same(self.refunded_charge)


class Takings(NamedTuple):
    """The top-ups, units and money of one month, which is given as its first day."""

    month: date
    top_ups: int
    units: int
    money: Money

    @classmethod
    def by_month(cls, entries: Iterable[LedgerEntry]) -> Sequence["Takings"]:
        """Add up the takings, latest month first. Money given back counts against its own month."""
        sales_by_month: dict[date, list[LedgerEntry]] = defaultdict(list)
        for entry in entries:
            if entry.has_receipt:
                sales_by_month[entry.day.replace(day=1)].append(entry)
        return [
            cls(
                month,
                top_ups=sum(1 for sale in sales if sale.kind is EntryKind.TOP_UP),
                units=sum(sale.units for sale in sales),
                money=total_of(sale.money for sale in sales),
            )
            for month, sales in sorted(sales_by_month.items(), reverse=True)
        ]
