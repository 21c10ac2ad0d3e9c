"""An open transaction on a desk tool's database, through which repositories read their rows."""

from collections.abc import Iterator, Sequence
from functools import cache
from types import NoneType
from typing import Any, Protocol

import sqlalchemy as sql

from clubroom.common.db.database import DamagedDataError
from clubroom.common.db.tables import revision_table
from clubroom.common.domain.entity import Stamp
from clubroom.common.domain.progress import BATCH_SIZE

_REVISION = revision_table(sql.MetaData())
_RAISE_REVISION = _REVISION.update().values(revision=_REVISION.c.revision + 1)
_TYPES_ALLOWED: dict[type, set[type]] = {
    sql.Integer: {int, NoneType},
    sql.BigInteger: {int, NoneType},
    sql.Text: {str, NoneType},
}


class RowObserver(Protocol):
    """Something that must know when a transaction's writers overwrite or remove entities' rows."""

    def before_overwriting(self, table: sql.Table, row_ids: Sequence[int]) -> None:
        """Take note of rows that are still as they were."""

    def after_removing(self) -> None:
        """Take note that an entity has gone, with all that belonged to it."""


class Transaction:
    """A connection within one transaction, and the revision that the database is at.

    The revision is a counter that goes up with every change. Each row records the revision at
    which it last changed, which is how a stale edit is caught and how a window knows to reload.
    """

    def __init__(self, connection: sql.Connection) -> None:
        self.connection = connection
        self.revision: int = self.only_row(_REVISION).revision
        self.observer: RowObserver | None = None

    def rows(self, table: sql.Table, *conditions: sql.ColumnElement[bool]) -> list[Any]:
        """Read a table's rows that meet all the conditions, in the order of their keys."""
        query = _query_for_all_of(table)
        return self.fetch(query.where(*conditions) if conditions else query)

    def only_row(self, table: sql.Table) -> Any:
        """Read a table that always holds exactly one row."""
        rows = self.rows(table)
        if len(rows) != 1:
            raise DamagedDataError
        return rows[0]

    def fetch(self, query: sql.Select[*tuple[Any, ...]]) -> list[Any]:
        """Read all the rows of a query."""
        return [row for batch in self.fetch_in_batches(query) for row in batch]

    def fetch_in_batches(self, query: sql.Select[*tuple[Any, ...]]) -> Iterator[Sequence[Any]]:
        """Read the rows of a query a few hundred at a time, refusing any that are damaged."""
        result = self.connection.execute(query)
        while True:
            try:
                batch = result.fetchmany(BATCH_SIZE)
            except ValueError as error:  # SQLAlchemy has met a date or JSON that it can't read.
                raise DamagedDataError from error
            if not batch:
                return
            _require_declared_types(query, batch)
            yield batch


def begin_change(connection: sql.Connection) -> Transaction:
    """Raise the database's revision, and return the transaction that is to make the change."""
    connection.execute(_RAISE_REVISION)
    return Transaction(connection)


def stamp_of(row: Any) -> Stamp:
    """Make the stamp of the entity that is stored in this row."""
    return Stamp(row.id, row.revision)


@cache
def _query_for_all_of(table: sql.Table) -> sql.Select[*tuple[Any, ...]]:
    """Build a table's query once, as a desk reads its one-row tables several times a second."""
    return sql.select(table).order_by(*table.primary_key)


def _require_declared_types(query: sql.Select[*tuple[Any, ...]], rows: Sequence[Any]) -> None:
    """Refuse rows that hold, say, text in a column of numbers, which SQLite allows."""
    for column, values in zip(query.selected_columns, zip(*rows, strict=True), strict=True):
        allowed = _TYPES_ALLOWED.get(type(column.type)) if isinstance(column, sql.Column) else None
        if allowed and not allowed.issuperset(map(type, values)):
            raise DamagedDataError
