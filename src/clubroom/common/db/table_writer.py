"""Writing entities to a table whose rows each have an `id` and a `revision`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

import sqlalchemy as sql

from clubroom.common.db.appending import append_rows, columns_of, next_row_id
from clubroom.common.db.tables import Columns, Row
from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.entity import Entity, Stamp, Stamped
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, ignore_progress, in_batches

Stored = TypeVar("Stored", bound=Entity)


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

    def columns(self, entities: Sequence[Stored]) -> Columns:
        """Make these entities' rows, and give them by column."""
        return columns_of([self.row(entity) for entity in entities])


class ColumnMapper(NamedTuple, Generic[Stored]):
    """A mapper like `RowMapper` that makes a whole batch's columns, which is quicker for many."""

    noun: str
    table: sql.Table
    columns: Callable[[Sequence[Stored]], Columns]
    parts: Sequence[PartsMapper[Stored]] = ()


Mapper = RowMapper[Stored] | ColumnMapper[Stored]


def row_id_of(entity: Stamped) -> int:
    """Return the id of the row that holds a stored entity."""
    assert entity.stamp, "It has not been stored."
    return entity.stamp.key


class TableWriter(Generic[Stored]):
    """The writer of one kind of entity to its table, which refuses edits made on stale data.

    Its transaction must hold the write lock, since it gives out row ids itself.
    """

    def __init__(self, transaction: Transaction, mapper: Mapper[Stored]) -> None:
        self._transaction = transaction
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
            row_id = next_row_id(self._transaction, self._table)
        self.save_all([entity])
        return replace(entity, stamp=Stamp(row_id, self._revision))

    def save_all(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        """Add or change many entities, without checking that they are up to date."""
        changed = [entity for entity in entities if entity.stamp]
        new = [entity for entity in entities if not entity.stamp]
        # Changes go first, since they may free a unique value that a new row takes.
        for batch in in_batches(changed, progress):
            self._update(batch)
        if new:
            make_columns = self._mapper.columns
            row_ids = append_rows(self._transaction, self._table, new, make_columns, progress)
            self._add_parts(row_ids, new)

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
        # SQLAlchemy keeps the name "id" for SET.
        columns = self._mapper.columns(entities) | {"row_id": row_ids}
        values_by_row = zip(*columns.values(), strict=True)
        rows = [dict(zip(columns, values, strict=True)) for values in values_by_row]
        its_row = self._table.c.id == sql.bindparam("row_id")
        statement = self._table.update().where(its_row).values(revision=self._revision)
        self._connection.execute(statement, rows)
        for parts in self._parts:
            self._connection.execute(parts.table.delete().where(parts.table.c.owner.in_(row_ids)))
        self._add_parts(row_ids, entities)

    def _add_parts(self, row_ids: Sequence[int], entities: Sequence[Stored]) -> None:
        for parts in self._parts:
            rows = [
                row | {"owner": row_id, "position": position}
                for row_id, entity in zip(row_ids, entities, strict=True)
                for position, row in enumerate(parts.rows(entity))
            ]
            if rows:
                self._connection.execute(parts.table.insert(), rows)
