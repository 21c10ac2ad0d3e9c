"""Noting what an import adds and overwrites, while it runs."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sql

from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.progress import ignore_progress, in_batches
from clubroom.race.storage.import_history.row_copies import ENTITY_TABLES, encoded_copies
from clubroom.race.storage.tables import FILE_SHAPES, IMPORTS, REPLACED_ROWS

_IMPORTS_KEPT = 10

_HIGHEST_IDS = sql.select(
    *(sql.select(sql.func.max(table.c.id)).scalar_subquery() for table in ENTITY_TABLES)
)


class ImportRecorder:
    """The recorder of one import, from when it is made until `finish`.

    Of added rows it notes only each table's highest id, so a first import costs no more for it.
    """

    def __init__(self, transaction: Transaction, kind: str, file_name: str) -> None:
        self._transaction = transaction
        self._connection = transaction.connection
        self._ids_before = highest_ids(transaction)
        self._copied_ids: dict[str, set[int]] = defaultdict(set)
        self._connection.execute(
            IMPORTS.insert().values(
                revision=transaction.revision,
                kind=kind,
                file_name=file_name,
                ids_before=self._ids_before,
                ids_after=self._ids_before,
            )
        )

    def copy_rows(self, table: sql.Table, row_ids: Sequence[int]) -> None:
        """Keep rows that are about to be overwritten, unless the import has written them."""
        copied = self._copied_ids[table.name]
        highest_old_id = self._ids_before[table.name]
        wanted = [each for each in row_ids if each <= highest_old_id and each not in copied]
        copied.update(wanted)
        key = {"import_revision": self._transaction.revision, "table_name": table.name}
        for batch in in_batches(wanted, ignore_progress):
            copies = encoded_copies(self._transaction, table, batch)
            rows = [key | {"row_id": row_id, "contents": copy} for row_id, copy in copies]
            self._connection.execute(REPLACED_ROWS.insert(), rows)

    def finish(self) -> None:
        """Keep the import in place of the oldest, unless it has added and changed no record."""
        ids_after = highest_ids(self._transaction)
        is_this_import = IMPORTS.c.revision == self._transaction.revision
        tables_written = {
            name
            for name, highest in ids_after.items()
            if highest > self._ids_before[name] or self._copied_ids[name]
        }
        if tables_written <= {FILE_SHAPES.name}:
            self._connection.execute(IMPORTS.delete().where(is_this_import))
            return
        self._connection.execute(IMPORTS.update().where(is_this_import).values(ids_after=ids_after))
        kept = sql.select(IMPORTS.c.revision).order_by(IMPORTS.c.revision.desc())
        is_too_old = IMPORTS.c.revision.not_in(kept.limit(_IMPORTS_KEPT).correlate(None))
        self._connection.execute(IMPORTS.delete().where(is_too_old))


def highest_ids(transaction: Transaction) -> dict[str, int]:
    """Give the highest id in each table of entities, by the table's name, or 0 if it is empty."""
    highest = transaction.connection.execute(_HIGHEST_IDS).one()
    return {table.name: row_id or 0 for table, row_id in zip(ENTITY_TABLES, highest, strict=True)}
