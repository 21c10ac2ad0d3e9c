"""Finding the rows that a past import added or changed."""

from typing import Any

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction
from clubroom.common.parsing.stored_json import of_type
from clubroom.race.storage.import_history.row_copies import RowCopy, decoded_copies
from clubroom.race.storage.tables import IMPORTS, REPLACED_ROWS

Condition = sql.ColumnElement[bool]


class ImportedRows:
    """The rows of one past import that are still there, as conditions on any table of entities."""

    def __init__(self, transaction: Transaction, revision: int) -> None:
        self.revision = revision
        self._transaction = transaction
        (record,) = transaction.rows(IMPORTS, IMPORTS.c.revision == revision)
        self._ids_before = ids_by_table(record.ids_before)
        self._ids_after = ids_by_table(record.ids_after)
        self._copies: dict[sql.Table, list[RowCopy]] = {}

    def added(self, table: sql.Table) -> Condition:
        """Select the rows that the import added."""
        return (table.c.id > self._ids_before.get(table.name, 0)) & self.not_added_since(table)

    def changed(self, table: sql.Table) -> Condition:
        """Select the rows that were there before the import, and that it overwrote."""
        copied_ids = sql.select(REPLACED_ROWS.c.row_id).where(self._is_copy_from(table))
        return table.c.id.in_(copied_ids) & self.not_added_since(table)

    def written(self, table: sql.Table) -> Condition:
        """Select the rows that the import either added or changed."""
        return self.added(table) | self.changed(table)

    def not_added_since(self, table: sql.Table) -> Condition:
        """Select the rows that were there when the import ended."""
        return table.c.id <= self._ids_after.get(table.name, 0)

    def copies(self, table: sql.Table) -> list[RowCopy]:
        """Read the changed rows as they were before the import."""
        if table not in self._copies:
            query = (
                sql.select(REPLACED_ROWS.c.contents)
                .join(table, table.c.id == REPLACED_ROWS.c.row_id)
                .where(self._is_copy_from(table), self.not_added_since(table))
                .order_by(REPLACED_ROWS.c.row_id)
            )
            self._copies[table] = [
                copy
                for rows in self._transaction.fetch_in_batches(query)
                for copy in decoded_copies(table, [row.contents for row in rows])
            ]
        return self._copies[table]

    def _is_copy_from(self, table: sql.Table) -> Condition:
        return sql.and_(
            REPLACED_ROWS.c.import_revision == self.revision,
            REPLACED_ROWS.c.table_name == table.name,
        )


@reports_damage
def ids_by_table(stored: Any) -> dict[str, int]:
    """Read an import's `ids_before` or `ids_after`."""
    return {name: of_type(highest, int) for name, highest in of_type(stored, dict).items()}
