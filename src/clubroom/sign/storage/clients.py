"""The clients in the database."""

from dataclasses import replace
from datetime import date

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import RowMapper
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.cancellation import cancellable
from clubroom.sign.model.folding import folded
from clubroom.sign.model.selling.client import Client
from clubroom.sign.storage.tables import CLIENTS, LEDGER

_CREDIT = sql.select(sql.func.sum(LEDGER.c.units)).where(LEDGER.c.client == CLIENTS.c.id)
_CLIENTS_WITH_CREDIT = sql.select(CLIENTS, _CREDIT.scalar_subquery().label("credit"))


class SqlClientRepository(SqlRepository):
    """The clients in an SQL table. Their credit is not stored, but summed from the ledger."""

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction, {Client: RowMapper("client", CLIENTS, _client_row)})

    def all(self) -> list[Client]:
        return list(self.by_row_id().values())

    def as_of(self, day: date) -> list[Client]:
        query = (
            sql.select(LEDGER.c.client, sql.func.sum(LEDGER.c.units).label("credit"))
            .where(LEDGER.c.day <= day)
            .group_by(LEDGER.c.client)
        )
        credit_by_row_id = {row.client: int(row.credit) for row in self._transaction.fetch(query)}
        return [
            replace(client, credit=credit_by_row_id.get(row_id, 0))
            for row_id, client in self.by_row_id().items()
        ]

    def find(self, client_id: str) -> Client | None:
        # A command's argument may hold bytes that are not text, which the driver would refuse.
        folded_id = folded(client_id).encode(errors="replace").decode()
        found = self.by_row_id(CLIENTS.c.folded_id == folded_id)
        return next(iter(found.values()), None)

    @reports_damage
    def by_row_id(self, *conditions: sql.ColumnElement[bool]) -> dict[int, Client]:
        """Read the clients who meet the conditions, for other repositories to link to."""
        query = _CLIENTS_WITH_CREDIT.where(*conditions)
        return {
            row.id: Client(
                id=row.client_id,
                name=row.name,
                address=row.address,
                phone=row.phone,
                credit=int(row.credit or 0),
                stamp=stamp_of(row),
            )
            for batch in cancellable(self._transaction.fetch_in_batches(query))
            for row in batch
        }


def _client_row(client: Client) -> Row:
    return {
        "client_id": client.id,
        "folded_id": folded(client.id),
        "name": client.name,
        "address": client.address,
        "phone": client.phone,
    }
