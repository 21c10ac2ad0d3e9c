"""The clients, and their credit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from clubroom.common.domain.errors import field_error
from clubroom.common.domain.money import Money, total_of
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.sign.controller.fields import (
    CLIENT_FIELDS,
    CORRECTION_FIELDS,
    OPENING_FIELDS,
    TOP_UP_FIELDS,
)
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.client import Client, sameness
from clubroom.sign.model.ledger import Entry, EntryKind, Takings, takings_by_month
from clubroom.sign.model.statement import Statement


class ClientBook:
    """Adds clients and looks them up by ID (S2). Credit changes only by an entry in the ledger."""

    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def all(self) -> list[Client]:
        with self._store.reading() as work:
            return sorted(work.clients(), key=lambda each: sameness(each.id))

    def find(self, client_id: str) -> Client:
        with self._store.reading() as work:
            return client_with_id(work, client_id)

    def add(self, typed: FormData) -> tuple[Client, Entry | None]:
        """With the top-up for any credit that they start with."""
        values = read_form((*CLIENT_FIELDS, *OPENING_FIELDS), typed)
        units, paid = values.pop("credit", 0), values.pop("paid", None)
        with self._store.changing() as work:
            client = work.save(_with_a_free_id(work, Client(**values)))
            entry = self._top_up(work, client, units, paid) if units or paid else None
            return replace(client, credit=units), entry

    def correct(self, seen: Client, typed: FormData) -> Client:
        client = replace(seen, **read_form(CLIENT_FIELDS, typed))
        with self._store.changing() as work:
            return work.save(_with_a_free_id(work, client))

    def top_up(self, seen: Client, typed: FormData) -> Entry:
        """The money taken is the units at today's price, unless it is given."""
        values = read_form(TOP_UP_FIELDS, typed)
        with self._store.changing() as work:
            work.confirm(seen)
            return self._top_up(
                work, client_with_id(work, seen.id), values["units"], values.get("paid")
            )

    def adjust(self, seen: Client, typed: FormData, charge: Entry | None = None) -> Entry:
        """A correction of the units, a refund of money, or both. It needs a reason.

        One for a disputed `charge` names it, and can be made once.
        """
        values = read_form(CORRECTION_FIELDS, typed, units=0, refund=Money())
        units, money = values["units"], Money() - values["refund"]
        if not (units or money):
            raise field_error("units", "Nothing would change.", "Give units, money or both.")
        with self._store.changing() as work:
            work.confirm(seen)
            client = _credited(client_with_id(work, seen.id), units)
            reason = values["reason"]
            if charge:
                reason = (
                    f"{_statement(work, client).check_refundable(charge).refund_note}: {reason}"
                )
            paid = total_of(each.money for each in work.ledger_of(client))
            if money and (units > 0 or values["refund"] > paid):
                raise field_error(
                    "refund",
                    f"Money is given back alone or for units taken off, up to the {paid} paid.",
                    "Check the units and the sum.",
                )
            kind = EntryKind.CORRECTION
            return work.save(Entry(client, self._today(), kind, units, money, reason))

    def statement(self, seen: Client) -> Statement:
        with self._store.reading() as work:
            work.confirm(seen)
            return _statement(work, client_with_id(work, seen.id))

    def sales(self) -> tuple[Sequence[Takings], Sequence[Entry]]:
        """By month, and one by one."""
        with self._store.reading() as work:
            sales = work.sales()
        return takings_by_month(sales), sales

    def _top_up(self, work: UnitOfWork, client: Client, units: int, paid: Money | None) -> Entry:
        money = work.settings().price * units if paid is None else paid
        return work.save(
            Entry(_credited(client, units), self._today(), EntryKind.TOP_UP, units, money)
        )


def client_with_id(work: UnitOfWork, client_id: str) -> Client:
    if client := work.client(client_id):
        return client
    raise field_error(
        "client", f"There is no client {quoted(client_id)}.", "Check the ID, or add them."
    )


def _statement(work: UnitOfWork, client: Client) -> Statement:
    return Statement(client, work.ledger_of(client), work.showings_for(client), work.calendar())


def _credited(client: Client, units: int) -> Client:
    return replace(client, credit=client.credit + units)


def _with_a_free_id(work: UnitOfWork, client: Client) -> Client:
    if (holder := work.client(client.id)) and not holder.is_same(client):
        raise field_error("id", f"The ID {holder.id} is taken by {holder.name}.", "Choose another.")
    return client
