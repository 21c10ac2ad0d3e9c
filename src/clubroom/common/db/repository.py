"""What every repository of the desk tools can do: save, remove and confirm its entities."""

from collections.abc import Mapping, Sequence
from typing import Any

from clubroom.common.db.table_writer import Mapper, Stored, TableWriter
from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.entity import Entity
from clubroom.common.domain.progress import Progress, ignore_progress


class SqlRepository:
    """The base of a repository that keeps some kinds of entity in SQL tables.

    It writes any entity that it has a mapper for. A subclass adds the queries that read them.
    """

    def __init__(self, transaction: Transaction, mappers: Mapping[type, Mapper[Any]]) -> None:
        self._transaction = transaction
        self._mappers = mappers

    def confirm(self, *seen: Entity) -> None:
        """Refuse if any of these has been changed or removed since it was read."""
        for entity in seen:
            self._writer_for(entity).confirm(entity)

    def save(self, entity: Stored) -> Stored:
        """Add or change an entity, and return it with its new stamp."""
        saved: Stored = self._writer_for(entity).save(entity)
        return saved

    def save_all(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        """Add or change many entities of one kind, each new or read in this transaction."""
        if entities:
            self._writer_for(entities[0]).save_all(entities, progress)

    def remove(self, entity: Entity) -> None:
        """Remove an entity, with the rows that belong to it."""
        self._writer_for(entity).remove(entity)

    def _writer_for(self, entity: Entity) -> TableWriter[Any]:
        return TableWriter(self._transaction, self._mappers[type(entity)])
