"""The store that keeps the shop's books in a database, and restores them from a backup."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

import sqlalchemy as sql

from clubroom.common.db.database import Database
from clubroom.common.db.location import Location
from clubroom.common.db.table_writer import row_id_of
from clubroom.common.db.transaction import Transaction, begin_change
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import DamagedError, StorageError
from clubroom.sign.controller.ports import Backup
from clubroom.sign.model.books.statement import Showings
from clubroom.sign.storage.backups import BackupFiles
from clubroom.sign.storage.migrations import SCHEMA
from clubroom.sign.storage.receipts import last_number_used
from clubroom.sign.storage.restoring import (
    first_revision_since_restore,
    keep_aside,
    reading_copy_of,
    replace_rows,
    scratch_file,
)
from clubroom.sign.storage.tables import SHOWINGS
from clubroom.sign.storage.unit_of_work import SqlUnitOfWork


class SqlShopStore:
    """The shop's books in an SQL database, which is made on first use (S10).

    It fulfils `controller.ports.ShopStore`. It checks the whole of the books before it first uses
    them, and reports any damage with the backup that would mend it.
    """

    def __init__(self, location: Location) -> None:
        self._location = location
        self._database = Database(location, SCHEMA)
        self._is_verified = False
        self.backups = BackupFiles(location, self._database)

    @contextmanager
    def reading(self) -> Iterator[SqlUnitOfWork]:
        with self._damage_explained(), self._database.reading() as connection:
            yield SqlUnitOfWork(Transaction(connection))

    @contextmanager
    def changing(self) -> Iterator[SqlUnitOfWork]:
        with self._damage_explained(), self._database.writing() as connection:
            transaction = begin_change(connection)
            yield SqlUnitOfWork(transaction)
            last_receipt_number = last_number_used(transaction)
        self.backups.note_receipt_number(last_receipt_number)

    def count_showings(self, showings: Sequence[Showings]) -> None:
        with self._damage_explained(), self._database.writing() as connection:
            first_revision = first_revision_since_restore(connection)
            for count in showings:
                assert count.message.stamp
                if count.message.stamp.revision < first_revision:
                    continue  # Since the restore, its row may be gone or be another message's.
                if not _add_to_count(connection, count):
                    # Only the first of a day changes what is owed, and so is news to anyone.
                    begin_change(connection)
                    _start_count(connection, count)

    def back_up(self, day: date) -> None:
        self.backups.add_before_closing(day)

    def back_up_by_hand(self) -> Backup:
        with self.reading():  # This makes or migrates the books, if they need it.
            pass
        with self._damage_explained():
            return self.backups.add_by_hand()

    @contextmanager
    def reading_backup(self, location: str) -> Iterator[SqlUnitOfWork]:
        with reading_copy_of(Path(location)) as source:
            yield SqlUnitOfWork(source)

    def restore(self, location: str, day: date) -> str | None:
        with reading_copy_of(Path(location)) as source:
            try:
                kept_at = self._restore_in_place(source, day)
            except DamagedError:
                kept_at = self._restore_over_damage(source, day)
        with self.reading() as work:
            self.backups.note_restore(work.revision)
        with suppress(StorageError):  # The restore is done, and the next closing backs up too.
            self.backups.add_after_restoring()
        return kept_at

    def _restore_in_place(self, source: Transaction, day: date) -> str | None:
        self._verify()
        with self._database.writing() as connection:
            target = Transaction(connection)
            kept_at = self.backups.add_before_restoring().location if target.revision else None
            self._replace_rows(source, target, day)
        return kept_at

    def _restore_over_damage(self, source: Transaction, day: date) -> str:
        if not isinstance(self._location, Path):
            raise StorageError(
                f"The tables of {self._location} are too damaged to be restored.",
                "Create an empty database on the server, and restore the backup to that.",
            )
        with scratch_file() as draft:
            with Database(draft, SCHEMA).writing() as connection:
                self._replace_rows(source, Transaction(connection), day)
            kept_at = keep_aside(self._location)
            self._database.overwrite_with(draft)
        return str(kept_at)

    def _replace_rows(self, source: Transaction, target: Transaction, day: date) -> None:
        backups = self.backups
        replace_rows(source, target, day, backups.last_receipt_number, backups.restored_revision)

    @contextmanager
    def _damage_explained(self) -> Iterator[None]:
        try:
            if not self._is_verified:
                self._verify()
            yield
        except DamagedError as error:
            raise DamagedError(error.cause, self._remedy_for_damage() or error.remedy) from error

    def _verify(self) -> None:
        """Refuse damaged books, counting an empty file as such if it is known to have held some."""
        is_empty = self._database.verify() == 0
        is_empty_file = is_empty and isinstance(self._location, Path) and self._location.is_file()
        if is_empty_file and (self.backups.last_receipt_number or self.backups.all()):
            raise DamagedError(
                f"{self._location} is damaged: it is empty.", "Move it away to start afresh."
            )
        self._is_verified = True

    def _remedy_for_damage(self) -> str | None:
        backup = self.backups.latest_good()
        if backup is None:
            return None
        books = shlex.quote(str(self._location))
        return (
            f"It is left untouched. The latest good backup is of {date_in_words(backup.when)} at "
            f"{backup.when:%H:%M}. Restore it from the window's Shop menu, or with: "
            f"clubroom sign --db {books} backup restore {shlex.quote(backup.location)}"
        )


def _add_to_count(connection: sql.Connection, showings: Showings) -> bool:
    """Add showings to their message's count for the day, and return whether it had one."""
    update = (
        SHOWINGS.update()
        .where(SHOWINGS.c.day == showings.day, SHOWINGS.c.message == row_id_of(showings.message))
        .values(times=SHOWINGS.c.times + showings.times)
    )
    return connection.execute(update).rowcount > 0


def _start_count(connection: sql.Connection, showings: Showings) -> None:
    """Record a message's first showings of a day, with the text and cost to be charged for it."""
    terms = showings.message.terms_on(showings.day)
    connection.execute(
        SHOWINGS.insert().values(
            day=showings.day,
            message=row_id_of(showings.message),
            times=showings.times,
            text=terms.text,
            cost=terms.cost,
        )
    )
