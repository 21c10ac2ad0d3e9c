"""The store that keeps the shop's books in a database, and restores them from a backup."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

import sqlalchemy as sql

from clubroom.common.db.database import Database
from clubroom.common.db.location import Location
from clubroom.common.db.stand_ins import scratch_file
from clubroom.common.db.table_writer import row_id_of
from clubroom.common.db.transaction import Transaction, begin_change
from clubroom.common.domain.errors import ClubroomError, DamagedError, StorageError
from clubroom.sign.controller.ports import Backup, UnusableBooksError
from clubroom.sign.model.books.statement import Showings
from clubroom.sign.storage.backups import BackupFiles
from clubroom.sign.storage.migrations import SCHEMA
from clubroom.sign.storage.receipts import add_void_numbers, last_number_used
from clubroom.sign.storage.restoring import (
    first_revision_since_restore,
    keep_aside,
    reading_copy_of,
    replace_rows,
)
from clubroom.sign.storage.tables import SHOWINGS
from clubroom.sign.storage.unit_of_work import SqlUnitOfWork


class SqlShopStore:
    """The shop's books in an SQL database, which is made on first use (S10).

    It fulfils `controller.ports.ShopStore`. It checks the whole of the books before it first uses
    them, and reports any damage with the backup that would mend it. Books that are not there, but
    have left backups or receipts behind, are reported likewise and are not made again.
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

    def back_up(self, first: date, last: date) -> None:
        self.backups.add_before_closing(first, last)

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
                kept_at = self._write_over(lambda target: self._replace_rows(source, target, day))
        with self.reading() as work:
            self.backups.note_restore(work.revision)
        with suppress(StorageError):  # The restore is done, and the next closing backs up too.
            self.backups.add_after_restoring()
        return kept_at

    def start_afresh(self) -> list[str]:
        try:
            self._verify()
        except DamagedError:
            used_numbers = dict.fromkeys(range(1, self.backups.last_receipt_number + 1))
            self._require_room_on_server()
            kept = [str(folder) for folder in self.backups.set_aside()]
            kept_at = self._write_over(lambda target: add_void_numbers(target, used_numbers))
            return [kept_at, *kept] if kept_at else kept
        raise ClubroomError(
            f"{self._location} is neither damaged nor missing.",
            "For a second shop, name a new file with --db.",
        )

    def _restore_in_place(self, source: Transaction, day: date) -> str | None:
        self._verify()
        with self._database.writing() as connection:
            target = Transaction(connection)
            kept_at = self.backups.add_before_restoring().location if target.revision else None
            self._replace_rows(source, target, day)
        return kept_at

    def _write_over(self, fill: Callable[[Transaction], None]) -> str | None:
        """Make new books in place of damaged or missing ones, and return where any are kept."""
        self._require_room_on_server()
        if not isinstance(self._location, Path):
            with Database(self._location, SCHEMA).writing() as connection:
                fill(Transaction(connection))
            return None
        with scratch_file() as draft:
            with Database(draft, SCHEMA).writing() as connection:
                fill(Transaction(connection))
            kept_at = str(keep_aside(self._location)) if self._location.exists() else None
            self._database.overwrite_with(draft)
        return kept_at

    def _require_room_on_server(self) -> None:
        """Refuse to write over a server's damaged tables, which can't be kept aside."""
        if isinstance(self._location, Path):
            return
        with suppress(DamagedError):
            if self._database.verify() == 0:
                return
        raise StorageError(
            f"The tables of {self._location} are too damaged to be replaced.",
            "Create an empty database on the server, and restore a backup to that.",
        )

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
            raise UnusableBooksError(error.cause, self.backups.latest_good()) from error

    def _verify(self) -> None:
        """Refuse books that are damaged, or that are known to have been there and are gone."""
        is_empty = self._database.verify() == 0
        has_left_traces = is_empty and (self.backups.last_receipt_number or self.backups.all())
        # It looks again, since another desk may have made the books and a first sale meanwhile.
        if has_left_traces and self._database.verify() == 0:
            if isinstance(self._location, Path) and not self._location.exists():
                cause = f"{self._location} is missing, though a shop has kept its books there."
            else:
                cause = f"{self._location} is damaged: it is empty."
            raise DamagedError(cause, "Restore a backup.")
        self._is_verified = True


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
