"""The ledger in the database."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import RowMapper, Stored, row_id_of
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.cancellation import cancellable
from clubroom.common.domain.money import Money
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.calendar import Closing
from clubroom.sign.model.selling.client import Client
from clubroom.sign.storage.clients import SqlClientRepository
from clubroom.sign.storage.messages import SqlMessageRepository, is_charge_of
from clubroom.sign.storage.receipts import (
    add_void_numbers,
    last_number_used,
    receipt_from,
    receipt_row,
    void_days,
)
from clubroom.sign.storage.tables import CLIENTS, LEDGER, MESSAGES, RECEIPTS, REFUNDS


class SqlLedgerRepository(SqlRepository):
    """The ledger in an SQL table. Each entry is read with all that it refers to."""

    def __init__(
        self,
        transaction: Transaction,
        clients: SqlClientRepository,
        messages: SqlMessageRepository,
    ) -> None:
        super().__init__(transaction, {LedgerEntry: RowMapper("entry", LEDGER, _entry_row)})
        self._clients = clients
        self._messages = messages

    def save(self, entity: Stored) -> Stored:
        """Add an entry with any receipt, and if it is a refund, record which charge it is for."""
        saved = super().save(entity)
        assert isinstance(saved, LedgerEntry)
        if saved.refunded_charge:
            link = {"charge": row_id_of(saved.refunded_charge), "correction": row_id_of(saved)}
            self._transaction.connection.execute(REFUNDS.insert().values(link))
        if saved.receipt:
            row = receipt_row(saved.receipt) | {"entry": row_id_of(saved)}
            self._transaction.connection.execute(RECEIPTS.insert().values(row))
        return saved

    def entries_of(self, client: Client) -> list[LedgerEntry]:
        return self._entries(LEDGER.c.client == row_id_of(client))

    def sales(self) -> list[LedgerEntry]:
        return self._entries(LEDGER.c.kind.in_([EntryKind.TOP_UP, EntryKind.CORRECTION]))

    def all_but_charges(self) -> list[LedgerEntry]:
        return self._entries(LEDGER.c.kind.not_in([EntryKind.CHARGE, EntryKind.REVERSAL]))

    @reports_damage
    def units_by_kind(self, first: date, last: date) -> dict[EntryKind, int]:
        query = (
            sql.select(LEDGER.c.kind, sql.func.sum(LEDGER.c.units).label("units"))
            .where(LEDGER.c.day.between(first, last))
            .group_by(LEDGER.c.kind)
        )
        return {EntryKind(row.kind): int(row.units) for row in self._transaction.fetch(query)}

    def last_receipt_number(self) -> int:
        return last_number_used(self._transaction)

    def void_receipts(self) -> dict[int, date]:
        return void_days(self._transaction)

    def make_void(self, numbers: Sequence[int], day: date) -> None:
        add_void_numbers(self._transaction, dict.fromkeys(numbers, day))

    def first_entries(self) -> list[LedgerEntry]:
        inner = LEDGER.alias()  # Or the subquery would be tied to the outer query's row.
        firsts = sql.select(sql.func.min(inner.c.id)).where(inner.c.client.is_not(None))
        return self._entries(LEDGER.c.id.in_(firsts.group_by(inner.c.client)))

    def charges_of(self, closing: Closing) -> list[LedgerEntry]:
        return self._entries(is_charge_of(closing))

    def refunds_of(self, closing: Closing) -> list[LedgerEntry]:
        charges = sql.select(LEDGER.c.id).where(is_charge_of(closing))
        links = self._transaction.rows(REFUNDS, REFUNDS.c.charge.in_(charges))
        return self._entries(LEDGER.c.id.in_([link.correction for link in links]))

    @reports_damage
    def _entries(self, wanted: sql.ColumnElement[bool]) -> list[LedgerEntry]:
        """Read the entries that meet a condition, giving each refund its charge."""
        entries = self._by_row_id(wanted)
        wanted_row_ids = sql.select(LEDGER.c.id).where(wanted)
        links = self._transaction.rows(REFUNDS, REFUNDS.c.correction.in_(wanted_row_ids))
        if links:
            charges = self._by_row_id(LEDGER.c.id.in_([link.charge for link in links]))
            for link in links:
                refund = replace(entries[link.correction], refunded_charge=charges[link.charge])
                entries[link.correction] = refund
        return list(entries.values())

    def _by_row_id(self, wanted: sql.ColumnElement[bool]) -> dict[int, LedgerEntry]:
        their_clients = sql.select(LEDGER.c.client).where(wanted)
        their_messages = sql.select(LEDGER.c.message).where(wanted)
        clients = self._clients.by_row_id(CLIENTS.c.id.in_(their_clients))
        messages = self._messages.by_row_id(MESSAGES.c.id.in_(their_messages))
        is_theirs = RECEIPTS.c.entry.in_(sql.select(LEDGER.c.id).where(wanted))
        receipts = {
            row.entry: receipt_from(row) for row in self._transaction.rows(RECEIPTS, is_theirs)
        }
        return {
            row.id: LedgerEntry(
                client=clients[row.client] if row.client else None,
                day=row.day,
                kind=EntryKind(row.kind),
                units=row.units,
                money=Money(row.money),
                note=row.note,
                message=messages[row.message] if row.message else None,
                receipt=receipts.get(row.id),
                stamp=stamp_of(row),
            )
            for row in cancellable(self._transaction.rows(LEDGER, wanted))
        }


def _entry_row(entry: LedgerEntry) -> Row:
    return {
        "client": row_id_of(entry.client) if entry.client else None,
        "day": entry.day,
        "kind": entry.kind,
        "units": entry.units,
        "money": entry.money.pence,
        "note": entry.note,
        "message": row_id_of(entry.message) if entry.message else None,
    }
