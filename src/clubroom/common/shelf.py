"""Writing entities to a table whose rows each have an `id` and a `revision`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

import sqlalchemy as sql

from clubroom.common.entity import Entity, Stamp
from clubroom.common.errors import ClubroomError
from clubroom.common.progress import Progress, in_batches, unwatched

Stored = TypeVar("Stored", bound=Entity)
Row = dict[str, Any]


class StaleError(ClubroomError):
    def __init__(self, noun: str, is_gone: bool) -> None:
        super().__init__(
            f"This {noun} has been {'removed' if is_gone else 'changed'} elsewhere meanwhile.",
            "Look again, and then make your change.",
        )


class Mapper(NamedTuple, Generic[Stored]):
    """How one kind of entity becomes a row, and any rows that it owns in a table of `parts`."""

    noun: str
    table: sql.Table
    row: Callable[[Stored], Row]
    parts: sql.Table | None = None
    part_rows: Callable[[Stored], list[Row]] = lambda _: []


def key_of(entity: Entity) -> int:
    assert entity.stamp, "It has not been stored."
    return entity.stamp.key


class Shelf(Generic[Stored]):
    """One table, during a transaction that holds the write lock and has this `revision`."""

    def __init__(self, connection: sql.Connection, mapper: Mapper[Stored], revision: int) -> None:
        self._connection = connection
        self._mapper = mapper
        self._table = mapper.table
        self._revision = revision

    def confirm(self, seen: Stored) -> None:
        assert seen.stamp
        query = sql.select(self._table.c.revision).where(self._table.c.id == seen.stamp.key)
        if (revision := self._connection.scalar(query)) != seen.stamp.revision:
            raise StaleError(self._mapper.noun, is_gone=revision is None)

    def save(self, entity: Stored) -> Stored:
        if entity.stamp:
            self.confirm(entity)
        key = entity.stamp.key if entity.stamp else self._next_key()
        self.save_all([entity])
        return replace(entity, stamp=Stamp(key, self._revision))

    def save_all(self, entities: Sequence[Stored], progress: Progress = unwatched) -> None:
        """Those that are stored already come first, so that they free what the new ones take."""
        table, parts = self._table, self._mapper.parts
        for batch in in_batches([each for each in entities if each.stamp], progress):
            keys = list(map(key_of, batch))
            rows = [row | {"key": row.pop("id")} for row in self._rows(keys, batch)]
            self._connection.execute(table.update().where(table.c.id == sql.bindparam("key")), rows)
            if parts is not None:
                self._connection.execute(parts.delete().where(parts.c.owner.in_(keys)))
            self._add_parts(keys, batch)
        self.append([each for each in entities if not each.stamp], progress)

    def append(self, entities: Sequence[Stored], progress: Progress = unwatched) -> None:
        for batch in in_batches(entities, progress):
            first = self._next_key()
            keys = range(first, first + len(batch))
            _insert(self._connection, self._table, self._rows(keys, batch))
            self._add_parts(keys, batch)

    def remove(self, seen: Stored) -> None:
        self.confirm(seen)
        self._connection.execute(self._table.delete().where(self._table.c.id == key_of(seen)))

    def _next_key(self) -> int:
        return (self._connection.scalar(sql.select(sql.func.max(self._table.c.id))) or 0) + 1

    def _rows(self, keys: Sequence[int], entities: Sequence[Stored]) -> list[Row]:
        rows = list(map(self._mapper.row, entities))
        for key, row in zip(keys, rows, strict=True):
            row["id"], row["revision"] = key, self._revision
        return rows

    def _add_parts(self, keys: Sequence[int], entities: Sequence[Stored]) -> None:
        if self._mapper.parts is not None:
            rows = [
                row | {"owner": key, "position": position}
                for key, entity in zip(keys, entities, strict=True)
                for position, row in enumerate(self._mapper.part_rows(entity))
            ]
            if rows:
                self._connection.execute(self._mapper.parts.insert(), rows)


def _insert(connection: sql.Connection, table: sql.Table, rows: Sequence[Row]) -> None:
    """A column at a time and without the empty ones, in half the time of `table.insert()`."""
    dialect, columns = connection.dialect, {}
    for name in rows[0]:
        values = list(map(itemgetter(name), rows))
        if values.count(None) < len(values):
            convert = table.c[name].type.dialect_impl(dialect).bind_processor(dialect)
            columns[f'"{name}"'] = map(convert, values) if convert else iter(values)
    marks = ", ".join(["?" if dialect.paramstyle == "qmark" else "%s"] * len(columns))
    statement = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES ({marks})"
    connection.exec_driver_sql(statement, list(zip(*columns.values(), strict=True)))
