"""Adding many rows to a table, at the speed that a large import needs."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.tables import Columns, Row
from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.progress import Item, Progress, ignore_progress, in_batches


def columns_of(rows: Sequence[Row]) -> Columns:
    """Turn some rows, of which there is at least one, into their columns."""
    return {name: list(map(itemgetter(name), rows)) for name in rows[0]}


def next_row_id(transaction: Transaction, table: sql.Table) -> int:
    """Give the id that the table's next row will have."""
    return (transaction.connection.scalar(_query_for_highest_id(table)) or 0) + 1


def append_rows(
    transaction: Transaction,
    table: sql.Table,
    items: Sequence[Item],
    make_columns: Callable[[Sequence[Item]], Columns],
    progress: Progress = ignore_progress,
) -> range:
    """Add a row for each item, with a new id and the current revision, and return the ids.

    `make_columns` is given the items a batch at a time. The transaction must hold the write lock,
    or another might give out the same ids.
    """
    first_id = next_id = next_row_id(transaction, table)
    for batch in in_batches(items, progress):
        stamps: Columns = {
            "id": range(next_id, next_id + len(batch)),
            "revision": [transaction.revision] * len(batch),
        }
        _insert_quickly(transaction.connection, table, make_columns(batch) | stamps)
        next_id += len(batch)
    return range(first_id, next_id)


@cache
def _query_for_highest_id(table: sql.Table) -> sql.Select[Any]:
    return sql.select(sql.func.max(table.c.id))


@lru_cache
def _converter_for(column: sql.Column[Any], dialect: sql.Dialect) -> Callable[[Any], Any] | None:
    """Give the function that turns a column's values into the driver's, if they need one."""
    convert = column.type.dialect_impl(dialect).bind_processor(dialect)
    if convert and isinstance(column.type, sql.Date | sql.Boolean):
        return cache(convert)  # It is slow, and in a large race many rows share each value.
    return convert


def _insert_quickly(connection: sql.Connection, table: sql.Table, columns: Columns) -> None:
    """Insert a batch in half the time of `table.insert()`.

    It converts the values a column at a time, and leaves out columns that are empty in every row.
    """
    dialect = connection.dialect
    filled = {}
    for name, values in columns.items():
        if values[0] is not None or values.count(None) < len(values):  # Counting is slow.
            convert = _converter_for(table.c[name], dialect)
            filled[f'"{name}"'] = map(convert, values) if convert else iter(values)
    placeholder = "?" if dialect.paramstyle == "qmark" else "%s"
    one_row = f"({', '.join(placeholder for _ in filled)})"
    statement = f"INSERT INTO {table.name} ({', '.join(filled)}) VALUES "
    rows = zip(*filled.values(), strict=True)
    if dialect.name == "sqlite":  # It prefers one long statement, which psycopg is slow to read.
        all_rows = ", ".join([one_row] * len(columns["id"]))
        connection.exec_driver_sql(statement + all_rows, tuple(chain.from_iterable(rows)))
    else:
        connection.exec_driver_sql(statement + one_row, list(rows))
