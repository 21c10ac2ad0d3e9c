"""The history of a race's imports, in the database."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sql

from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.progress import ignore_progress, in_batches
from clubroom.common.domain.text import printable
from clubroom.race.model.past_imports import Obstacle, PastImport, RecordKind
from clubroom.race.storage.chips.queries import is_stored_since
from clubroom.race.storage.import_history.imported_rows import Condition, ImportedRows, ids_by_table
from clubroom.race.storage.import_history.obstacles import ObstacleFinder
from clubroom.race.storage.import_history.recorder import ImportRecorder, highest_ids
from clubroom.race.storage.import_history.row_copies import ENTITY_TABLES, RowCopy, part_tables_of
from clubroom.race.storage.rereading import make_desks_reread_runners
from clubroom.race.storage.tables import (
    CHARITIES,
    CHIP_READS,
    CHIPS,
    EXTRA_COLUMNS,
    IMPORTS,
    OUTCOMES,
    PLEDGES,
    READER_INPUTS,
    RUNNERS,
    SPLITS,
    VOLUNTEER_TYPES,
    VOLUNTEERS,
)

_TABLES_COUNTED = {
    RecordKind.RUNNER: RUNNERS,
    RecordKind.RESULT: OUTCOMES,
    RecordKind.SPLIT: SPLITS,
    RecordKind.CHIP: CHIPS,
    RecordKind.READER_INPUT: READER_INPUTS,
    RecordKind.PLEDGE: PLEDGES,
    RecordKind.VOLUNTEER: VOLUNTEERS,
    RecordKind.CHARITY: CHARITIES,
    RecordKind.VOLUNTEER_TYPE: VOLUNTEER_TYPES,
    RecordKind.KEPT_COLUMN: EXTRA_COLUMNS,
}


class SqlImportHistory:
    """The repository of past imports (R1, R10). It fulfils `ImportHistory`.

    It is also its transaction's `RowObserver`, which is how it learns of every repository's writes.
    """

    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._connection = transaction.connection
        self._recorder: ImportRecorder | None = None

    @contextmanager
    def recording(self, kind: str, file_name: str) -> Iterator[None]:
        # A file's name may hold bytes that are no text, which a database would refuse.
        self._recorder = ImportRecorder(self._transaction, kind, printable(file_name))
        yield
        self._recorder.finish()
        self._recorder = None

    def latest(self) -> PastImport | None:
        records = self._transaction.rows(IMPORTS)
        if not records:
            return None
        record = records[-1]
        imported = ImportedRows(self._transaction, record.revision)
        added, changed = self._counts(imported.added), self._counts(imported.changed)
        query = sql.select(sql.func.count()).where(_is_read_of_import(record.revision))
        if reads := self._connection.scalar(query):
            added[RecordKind.READ] = reads
        return PastImport(record.revision, record.kind, record.file_name, added, changed)

    def obstacles_to_undoing(self, latest: PastImport) -> list[Obstacle]:
        imported = ImportedRows(self._transaction, latest.revision)
        return ObstacleFinder(self._transaction, imported).find()

    def undo(self, latest: PastImport) -> None:
        imported = ImportedRows(self._transaction, latest.revision)
        self._connection.execute(CHIP_READS.delete().where(_is_read_of_import(latest.revision)))
        # Rows that refer to others go first, so that no link is ever left dangling.
        for table in reversed(ENTITY_TABLES):
            self._connection.execute(table.delete().where(imported.added(table)))
            if table is RUNNERS:
                # Numbers are checked for being unique row by row, so two could not trade directly.
                parking = RUNNERS.update().values(digits=-RUNNERS.c.id)
                self._connection.execute(parking.where(imported.changed(RUNNERS)))
            for copies in in_batches(imported.copies(table), ignore_progress):
                self._write_back(table, copies)
        self._connection.execute(IMPORTS.delete().where(IMPORTS.c.revision == latest.revision))
        make_desks_reread_runners(self._transaction)
        self.after_removing()

    def forget_all(self) -> None:
        self._connection.execute(IMPORTS.delete())

    def before_overwriting(self, table: sql.Table, row_ids: Sequence[int]) -> None:
        """Copy the rows, if an import is being recorded."""
        if self._recorder:
            self._recorder.copy_rows(table, row_ids)

    def after_removing(self) -> None:
        """Take the ids that are free again from every import, since new rows will be given them."""
        records = self._transaction.rows(IMPORTS)
        highest = highest_ids(self._transaction) if records else {}
        for record in records:
            ids_after = {
                name: min(row_id, highest.get(name, 0))
                for name, row_id in ids_by_table(record.ids_after).items()
            }
            is_this_import = IMPORTS.c.revision == record.revision
            update = IMPORTS.update().where(is_this_import).values(ids_after=ids_after)
            self._connection.execute(update)

    def _counts(self, condition_on: Callable[[sql.Table], Condition]) -> dict[RecordKind, int]:
        counts = {}
        for kind, table in _TABLES_COUNTED.items():
            query = sql.select(sql.func.count()).select_from(table).where(condition_on(table))
            if count := self._connection.scalar(query):
                counts[kind] = count
        return counts

    def _write_back(self, table: sql.Table, copies: Sequence[RowCopy]) -> None:
        """Put rows back with their old revisions, so that the import before finds no edit."""
        row_ids = [copy.row["id"] for copy in copies]
        rows = [dict(copy.row) for copy in copies]
        for row in rows:
            row["row_id"] = row.pop("id")  # SQLAlchemy keeps a column's own name for SET.
        self._connection.execute(table.update().where(table.c.id == sql.bindparam("row_id")), rows)
        for part_table in part_tables_of(table):
            self._connection.execute(part_table.delete().where(part_table.c.owner.in_(row_ids)))
            if parts := [part for copy in copies for part in copy.parts[part_table]]:
                self._connection.execute(part_table.insert(), parts)


def _is_read_of_import(revision: int) -> sql.ColumnElement[bool]:
    """Select an import's reads. They are too many to have ids, so their revision tells them."""
    return is_stored_since(revision - 1) & (CHIP_READS.c.revision == revision)
