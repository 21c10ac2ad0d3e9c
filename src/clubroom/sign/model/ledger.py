"""The record of every change to anyone's credit. It is only ever added to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.entity import Entity
from clubroom.common.domain.money import Money, total_of
from clubroom.common.domain.text import quoted
from clubroom.sign.model.client import Client
from clubroom.sign.model.message import Message


class EntryKind(StrEnum):
    TOP_UP = "top-up"
    CHARGE = "charge"
    CORRECTION = "correction"
    REVERSAL = "reversal"


@dataclass(frozen=True, slots=True)
class Entry(Entity):
    """`units` is what it adds to the credit (S1), and `money` what the shop took.

    A charge's `note` is the text as it then was. The shop's own adverts have entries of no units.
    """

    client: Client | None
    day: date
    kind: EntryKind
    units: int
    money: Money = Money()
    note: str | None = None
    message: Message | None = None

    @property
    def has_receipt(self) -> bool:
        return self.kind is EntryKind.TOP_UP or bool(self.money)

    @property
    def refund_note(self) -> str:
        """How the correction that gives this charge back begins."""
        return f"Refund for {date_in_words(self.day)}, {quoted(self.note or '')}"

    def refunds(self, charge: "Entry") -> bool:
        is_theirs = self.client is not None and self.client.is_same(charge.client)
        is_for_it = (self.note or "").startswith(charge.refund_note)
        return self.kind is EntryKind.CORRECTION and is_theirs and is_for_it

    def reversed(self) -> "Entry":
        return replace(self, kind=EntryKind.REVERSAL, units=-self.units, stamp=None)


def charge_for(message: Message, day: date) -> Entry:
    _, text, cost = message.terms_on(day)
    return Entry(message.client, day, EntryKind.CHARGE, -cost, Money(), text, message)


class Takings(NamedTuple):
    month: date
    top_ups: int
    units: int
    money: Money


def takings_by_month(entries: Iterable[Entry]) -> Sequence[Takings]:
    """Latest first. A refund counts against its month."""
    months: dict[date, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.has_receipt:
            months[entry.day.replace(day=1)].append(entry)
    return [
        Takings(
            month,
            sum(each.kind is EntryKind.TOP_UP for each in sales),
            sum(each.units for each in sales),
            total_of(each.money for each in sales),
        )
        for month, sales in sorted(months.items(), reverse=True)
    ]
