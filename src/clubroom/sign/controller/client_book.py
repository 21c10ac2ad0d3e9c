"""The use cases for clients and their credit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import natural_order, quoted
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry, Takings
from clubroom.sign.model.books.purchases import Purchases
from clubroom.sign.model.books.receipt import Party, Receipt, Vat
from clubroom.sign.model.books.statement import Statement
from clubroom.sign.model.requests import (
    ClientDetails,
    CorrectionRequest,
    NewClientRequest,
    TopUpRequest,
)
from clubroom.sign.model.selling.client import Client

# Books that were put back by hand can't plausibly lack more receipts than this.
_MOST_RECEIPTS_LOST = 10_000


class AddedClient(NamedTuple):
    """A client who has just been added, with the top-up for any credit that they start with."""

    client: Client
    top_up: LedgerEntry | None


class Sales(NamedTuple):
    """Every top-up and correction, and what they come to in each month."""

    months: Sequence[Takings]
    entries: Sequence[LedgerEntry]


class ClientBook:
    """The use cases that add clients, look them up by ID and change their credit (S2).

    Credit changes only by an entry in the ledger. Each method that makes one returns it, with its
    client as they stand afterwards.
    """

    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def all(self) -> list[Client]:
        """List the clients in the order of their IDs."""
        with self._store.reading() as work:
            return sorted(work.clients.all(), key=lambda client: natural_order(client.id))

    def find(self, client_id: str) -> Client:
        """Look a client up by their ID, whatever its case, or refuse if there is none."""
        with self._store.reading() as work:
            return client_with_id(work, client_id)

    def add(self, request: NewClientRequest) -> AddedClient:
        """Add a client, and sell them any credit that they start with."""
        client = Client(**request.details._asdict())
        with self._store.changing() as work:
            _check_id_is_free(work, client)
            client = work.clients.save(client)
            if request.top_up is None:
                return AddedClient(client, None)
            entry = self._sell_units(work, client, request.top_up)
            return AddedClient(client.credited_with(entry.units), entry)

    def correct_details(self, seen: Client, details: ClientDetails) -> Client:
        client = replace(seen, **details._asdict())
        with self._store.changing() as work:
            _check_id_is_free(work, client)
            return work.clients.save(client)

    def top_up(self, seen: Client, request: TopUpRequest) -> LedgerEntry:
        """Sell a client some units."""
        with self._store.changing() as work:
            return self._sell_units(work, _reread(work, seen), request)

    def correct_credit(self, seen: Client, request: CorrectionRequest) -> LedgerEntry:
        """Add or take off units, give money back, or both."""
        with self._store.changing() as work:
            client = _reread(work, seen)
            if request.money_back and request.units > 0:
                raise field_error(
                    "refund",
                    "Money is given back alone or for units taken off.",
                    "Check the units and the sum.",
                )
            purchases = Purchases(work.ledger.entries_of(client))
            correction = self._correction(client, request, purchases)
            return self._record(work, correction, purchases.vat_on_correction(request))

    def refund(self, seen: Client, charge: LedgerEntry, request: CorrectionRequest) -> LedgerEntry:
        """Make the correction that settles a disputed charge. A charge is refunded only once.

        No more goes back than the charge's units, or than the client paid for them.
        """
        with self._store.changing() as work:
            client = _reread(work, seen)
            statement = _statement(work, client)
            charge = statement.refundable_charge(charge)
            purchases = statement.purchases
            purchases.check_refund(charge, request)
            correction = self._correction(client, request, purchases)
            note = f"{charge.refund_title}: {request.reason}"
            refund = replace(correction, note=note, refunded_charge=charge)
            return self._record(work, refund, purchases.vat_on_refund(charge, request))

    def void_numbers_before(self, entry: LedgerEntry) -> range:
        """Give the void numbers that lie between an entry's receipt and the one before it."""
        if entry.receipt is None:
            return range(0)
        with self._store.reading() as work:
            void = work.ledger.void_receipts()
        first = entry.receipt.number
        while first - 1 in void:
            first -= 1
        return range(first, entry.receipt.number)

    def statement(self, seen: Client) -> Statement:
        with self._store.reading() as work:
            return _statement(work, _reread(work, seen))

    def sales(self) -> Sales:
        with self._store.reading() as work:
            entries = work.ledger.sales()
        return Sales(Takings.by_month(entries), entries)

    def _sell_units(self, work: UnitOfWork, client: Client, request: TopUpRequest) -> LedgerEntry:
        settings = work.planning.settings()
        paid = request.paid
        if paid is None:
            price = settings.price if request.unit_price is None else request.unit_price
            paid = price * request.units
        client = client.credited_with(request.units)
        entry = LedgerEntry(client, self._today(), EntryKind.TOP_UP, request.units, paid)
        return self._record(work, entry, settings.vat)

    def _record(self, work: UnitOfWork, entry: LedgerEntry, vat: Vat | None) -> LedgerEntry:
        """Add an entry to the ledger, with the next receipt if it needs one.

        The number is taken under the write lock and stored with the entry, so none is ever skipped.
        """
        if not entry.has_receipt:
            return work.ledger.save(entry)
        assert entry.client
        number = work.ledger.last_receipt_number() + 1
        last_noted = self._store.backups.last_receipt_number
        if last_noted >= number + _MOST_RECEIPTS_LOST:
            raise ClubroomError(
                f"The books' .notes.json file is damaged, or is another shop's: it has receipts up "
                f"to {last_noted}, and the books only up to {number - 1}.",
                "Nothing was changed. If these are the right books, move that file away.",
            )
        if number <= last_noted:
            # Books that were put back by hand lack their last receipts, which clients still hold.
            work.ledger.make_void(range(number, last_noted + 1), entry.day)
            number = last_noted + 1
        settings = work.planning.settings()
        receipt = Receipt(
            number=number,
            shop=Party(settings.name, settings.address),
            client=Party(entry.client.name, entry.client.address),
            client_id=entry.client.id,
            credit=entry.client.credit,
            vat=vat,
            tax=vat.included_in(entry.money) if vat else Money(),
        )
        return work.ledger.save(replace(entry, receipt=receipt))

    def _correction(
        self, client: Client, request: CorrectionRequest, purchases: Purchases
    ) -> LedgerEntry:
        """Make a correction's entry without saving it, or refuse one that makes no sense."""
        if not request.units and not request.money_back:
            raise field_error("units", "Nothing would change.", "Give units, money or both.")
        purchases.check_correction(request)
        return LedgerEntry(
            client.credited_with(request.units),
            self._today(),
            EntryKind.CORRECTION,
            request.units,
            money=Money() - request.money_back,
            note=request.reason,
        )


def client_with_id(work: UnitOfWork, client_id: str) -> Client:
    """Look a client up within a transaction, or refuse beside a form's Client field."""
    client = work.clients.find(client_id)
    if client is None:
        raise field_error(
            "client", f"There is no client {quoted(client_id)}.", "Check the ID, or add them."
        )
    return client


def _reread(work: UnitOfWork, seen: Client) -> Client:
    """Read a client again for their present credit, refusing if their details have changed."""
    work.clients.confirm(seen)
    return client_with_id(work, seen.id)


def _statement(work: UnitOfWork, client: Client) -> Statement:
    return Statement(
        client,
        work.ledger.entries_of(client),
        work.messages.showings_for(client),
        work.planning.calendar(),
        work.messages.missed_days_for(client),
        work.planning.restored_on(),
    )


def _check_id_is_free(work: UnitOfWork, client: Client) -> None:
    holder = work.clients.find(client.id)
    if holder and not holder.is_same(client):
        raise field_error("id", f"The ID {holder.id} is taken by {holder.name}.", "Choose another.")
