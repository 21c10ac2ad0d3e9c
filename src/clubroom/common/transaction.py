"""What a transaction on either desk tool's database can do."""

from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sql

from clubroom.common.database import interpreting
from clubroom.common.entity import Entity, Stamp
from clubroom.common.progress import Progress, unwatched
from clubroom.common.shelf import Mapper, Shelf, Stored
from clubroom.common.tables import changes_table

_CHANGES = changes_table(sql.MetaData())


class Transaction:
    """Saves any entity that it has a mapper for. A subclass reads them."""

    @interpreting
    def __init__(self, connection: sql.Connection, mappers: Mapping[type, Mapper[Any]]) -> None:
        self._connection = connection
        self._mappers = mappers
        (row,) = self._rows(_CHANGES)
        self._revision = int(row.revision)

    @property
    def revision(self) -> int:
        return self._revision

    def confirm(self, *seen: Entity) -> None:
        for each in seen:
            self._shelf(each).confirm(each)

    def save(self, entity: Stored) -> Stored:
        saved: Stored = self._shelf(entity).save(entity)
        return saved

    def save_all(self, entities: Sequence[Stored], progress: Progress = unwatched) -> None:
        if entities:
            self._shelf(entities[0]).save_all(entities, progress)

    def remove(self, entity: Entity) -> None:
        self._shelf(entity).remove(entity)

    def _shelf(self, entity: Entity) -> Shelf[Any]:
        return Shelf(self._connection, self._mappers[type(entity)], self._revision)

    def _rows(self, table: sql.Table, *conditions: sql.ColumnElement[bool]) -> Sequence[Any]:
        query = sql.select(table).where(*conditions).order_by(*table.primary_key)
        return self._connection.execute(query).all()


def next_revision(connection: sql.Connection) -> sql.Connection:
    connection.execute(_CHANGES.update().values(revision=_CHANGES.c.revision + 1))
    return connection


def stamp_of(row: Any) -> Stamp:
    return Stamp(row.id, row.revision)
