"""Writing entities to a table whose rows each have an `id` and a `revision`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

import sqlalchemy as sql

from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.entity import Entity, Stamp
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, ignore_progress, in_batches

Stored = TypeVar("Stored", bound=Entity)
# A row's values, by column name.
Row = dict[str, Any]


class StaleDataError(ClubroomError):
    """A refusal of an edit to something that was changed or removed since it was shown."""

    def __init__(self, noun: str, is_gone: bool) -> None:
        fate = "removed" if is_gone else "changed"
        super().__init__(
            f"This {noun} has been {fate} elsewhere meanwhile.",
            "Look again, and then make your change.",
        )


class PartsMapper(NamedTuple, Generic[Stored]):
    """How a list that an entity holds, such as a pledge's payments, is turned into rows.

    The table also has the columns `owner` and `position`, which the writer fills in.
    """

    table: sql.Table
    rows: Callable[[Stored], list[Row]]


class RowMapper(NamedTuple, Generic[Stored]):
    """How one kind of entity is turned into a table's row.

    `noun` is what messages call the entity. `parts` has a mapper for each list that it holds.
    """

    noun: str
    table: sql.Table
    row: Callable[[Stored], Row]
    parts: Sequence[PartsMapper[Stored]] = ()


def row_id_of(entity: Entity) -> int:
    """Return the id of the row that holds a stored entity."""
    assert entity.stamp, "It has not been stored."
    return entity.stamp.key


class TableWriter(Generic[Stored]):
    """The writer of one kind of entity to its table, which refuses edits made on stale data.

    Its transaction must hold the write lock, since it gives out row ids itself.
    """

    def __init__(self, transaction: Transaction, mapper: RowMapper[Stored]) -> None:
        self._connection = transaction.connection
        self._revision = transaction.revision
        self._observer = transaction.observer
        self._mapper = mapper
        self._table = mapper.table
        self._parts = mapper.parts

    def confirm(self, seen: Stored) -> None:
        """Refuse if the entity's row has been changed or removed since it was read."""
        assert seen.stamp
        query = sql.select(self._table.c.revision).where(self._table.c.id == seen.stamp.key)
        revision = self._connection.scalar(query)
        if revision != seen.stamp.revision:
            raise StaleDataError(self._mapper.noun, is_gone=revision is None)

    def save(self, entity: Stored) -> Stored:
        """Add or change one entity, and return it with its new stamp."""
        if entity.stamp:
            self.confirm(entity)
            row_id = entity.stamp.key
        else:
            row_id = self._next_row_id()
        self.save_all([entity])
        return replace(entity, stamp=Stamp(row_id, self._revision))

    def save_all(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        """Add or change many entities, without checking that they are up to date."""
        changed = [entity for entity in entities if entity.stamp]
        new = [entity for entity in entities if not entity.stamp]
        # Changes go first, since they may free a unique value that a new row takes.
        for batch in in_batches(changed, progress):
            self._update(batch)
        self.append(new, progress)

    def append(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        """Add a new row for each entity."""
        first = self._next_row_id()
        for batch in in_batches(entities, progress):
            row_ids = range(first, first + len(batch))
            first = row_ids.stop
            _insert_quickly(self._connection, self._table, self._rows(row_ids, batch))
            self._add_parts(row_ids, batch)

    def remove(self, seen: Stored) -> None:
        """Delete the entity's row, unless it has changed since it was read."""
        self.confirm(seen)
        self._connection.execute(self._table.delete().where(self._table.c.id == row_id_of(seen)))
        if self._observer:
            self._observer.after_removing()

    def _update(self, entities: Sequence[Stored]) -> None:
        row_ids = [row_id_of(entity) for entity in entities]
        if self._observer:
            self._observer.before_overwriting(self._table, row_ids)
        rows = self._rows(row_ids, entities)
        for row in rows:
            row["row_id"] = row.pop("id")  # SQLAlchemy keeps a column's own name for SET.
        its_row = self._table.c.id == sql.bindparam("row_id")
        self._connection.execute(self._table.update().where(its_row), rows)
        for parts in self._parts:
            self._connection.execute(parts.table.delete().where(parts.table.c.owner.in_(row_ids)))
        self._add_parts(row_ids, entities)

    def _next_row_id(self) -> int:
        highest = self._connection.scalar(sql.select(sql.func.max(self._table.c.id)))
        return (highest or 0) + 1

    def _rows(self, row_ids: Sequence[int], entities: Sequence[Stored]) -> list[Row]:
        rows = [self._mapper.row(entity) for entity in entities]
        for row_id, row in zip(row_ids, rows, strict=True):
            row["id"] = row_id
            row["revision"] = self._revision
        return rows

    def _add_parts(self, row_ids: Sequence[int], entities: Sequence[Stored]) -> None:
        for parts in self._parts:
            rows = [
                row | {"owner": row_id, "position": position}
                for row_id, entity in zip(row_ids, entities, strict=True)
                for position, row in enumerate(parts.rows(entity))
            ]
            if rows:
                self._connection.execute(parts.table.insert(), rows)


@lru_cache
def _converter_for(column: sql.Column[Any], dialect: sql.Dialect) -> Callable[[Any], Any] | None:
    """Give the function that turns a column's values into the driver's, if they need one."""
    convert = column.type.dialect_impl(dialect).bind_processor(dialect)
    if convert and isinstance(column.type, sql.Date):
        return cache(convert)  # It is slow, and in a large race many share each birth date.
    return convert


def _insert_quickly(connection: sql.Connection, table: sql.Table, rows: Sequence[Row]) -> None:
    """Insert a batch of rows in half the time of `table.insert()`, which a large import needs.

    It converts the values a column at a time, and leaves out columns that are empty in every row.
    """
    dialect = connection.dialect
    columns = {}
    for name in rows[0]:
        values = list(map(itemgetter(name), rows))
        if values.count(None) == len(values):
            continue
        convert = _converter_for(table.c[name], dialect)
        columns[f'"{name}"'] = map(convert, values) if convert else iter(values)
    placeholder = "?" if dialect.paramstyle == "qmark" else "%s"
    one_row = f"({', '.join(placeholder for _ in columns)})"
    statement = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES "
    values_by_row = list(zip(*columns.values(), strict=True))
    if dialect.name == "sqlite":  # It prefers one long statement, which psycopg is slow to read.
        all_values = tuple(chain.from_iterable(values_by_row))
        connection.exec_driver_sql(statement + ", ".join([one_row] * len(rows)), all_values)
    else:
        connection.exec_driver_sql(statement + one_row, values_by_row)
