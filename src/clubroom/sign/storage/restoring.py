"""The steps of restoring a backup: opening it, and putting its rows in place of the books'."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import sqlalchemy as sql

from clubroom.common.db.database import Database, copy_rows
from clubroom.common.db.stand_ins import scratch_file
from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.errors import BackupError, DamagedError, StorageError
from clubroom.sign.storage.backups import unused_dated_path
from clubroom.sign.storage.migrations import SCHEMA
from clubroom.sign.storage.receipts import (
    add_void_numbers,
    last_number_used,
    numbers_used,
    void_days,
)
from clubroom.sign.storage.tables import LATEST_RESTORE, TABLES

# Damaged books can't say what revision they had reached. This is more changes than a shop makes
# in years, so no window or board has seen a revision so far beyond the backup's.
_REVISIONS_SKIPPED = 100_000
_CHOOSE_ANOTHER = "Nothing was changed. Choose another backup."


@contextmanager
def reading_copy_of(path: Path) -> Iterator[Transaction]:
    """Read a backup in today's format. A copy is migrated, so the backup stays as it is."""
    backup = Database(path, SCHEMA)
    if not backup.exists:
        raise StorageError(f"{path} is not there, or is empty.", _CHOOSE_ANOTHER)
    try:
        if not backup.verify():
            raise StorageError(f"{path} holds no books.", _CHOOSE_ANOTHER)
        with scratch_file() as copy:
            backup.back_up(copy)
            with Database(copy, SCHEMA, is_backup=True).reading() as connection:
                source = Transaction(connection)
                for table in TABLES.sorted_tables:
                    source.rows(table)  # A spoilt value is refused now, and not halfway through.
                yield source
    except DamagedError as error:
        raise DamagedError(f"{path} is damaged, or is no backup.", _CHOOSE_ANOTHER) from error


def keep_aside(damaged: Path) -> Path:
    """Copy a damaged file, byte for byte, to a name beside it that no backup will ever take."""
    kept = unused_dated_path(damaged.parent, f"{damaged.name}.damaged-")
    try:
        shutil.copyfile(damaged, kept)
    except OSError as error:
        raise BackupError(f"Can't keep the damaged books as {kept}: {error.strerror}.") from error
    return kept


def replace_rows(
    source: Transaction, target: Transaction, day: date, noted_number: int, noted_revision: int
) -> None:
    """Make the target hold the source's books, at revisions that nobody has seen.

    The highest receipt number and revision that were noted outside the books stand in for what
    damaged books can't tell.
    """
    handed_out = numbers_used(target)
    last_known = max(last_number_used(source), last_number_used(target))
    handed_out.update(range(last_known + 1, noted_number + 1))
    earlier_days = void_days(target)  # So that accounts which were handed over stay true.
    lost = {number: earlier_days.get(number, day) for number in handed_out - numbers_used(source)}

    connection = target.connection
    copy_rows(source.connection, connection, TABLES.sorted_tables)
    add_void_numbers(target, lost)
    first_revision = max(source.revision, target.revision, noted_revision) + _REVISIONS_SKIPPED
    _raise_revisions(connection, first_revision)
    connection.execute(LATEST_RESTORE.delete())
    connection.execute(LATEST_RESTORE.insert().values(first_revision=first_revision, day=day))


def first_revision_since_restore(connection: sql.Connection) -> int:
    """Read the revision below which an entity must have been read before the latest restore."""
    return connection.scalar(sql.select(LATEST_RESTORE.c.first_revision)) or 0


def _raise_revisions(connection: sql.Connection, first_revision: int) -> None:
    """Raise all rows' revisions by one amount, since a closing finds its rows by sharing theirs."""
    tables = [table for table in TABLES.sorted_tables if "revision" in table.c]
    lowest = [connection.scalar(sql.select(sql.func.min(table.c.revision))) for table in tables]
    rise = first_revision - min(revision for revision in lowest if revision is not None)
    for table in tables:
        connection.execute(table.update().values(revision=table.c.revision + rise))
