"""The store that keeps the shop's books in a database, and their backups."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path

import sqlalchemy as sql

from clubroom.common.db.backups import BackupFolder, BackupLabel
from clubroom.common.db.database import Database
from clubroom.common.db.location import Location, location_digest
from clubroom.common.db.table_writer import row_id_of
from clubroom.common.db.transaction import Transaction, begin_change
from clubroom.common.files.folders import data_folder
from clubroom.sign.model.statement import Showings
from clubroom.sign.storage.migrations import SCHEMA
from clubroom.sign.storage.tables import SHOWINGS
from clubroom.sign.storage.unit_of_work import SqlUnitOfWork

_BACKUPS_KEPT = 30
# Each shop's books have a folder of backups to themselves, so all in it have one source.
_SOURCE = "shop"


class SqlShopStore:
    """The shop's books in an SQL database, which is made on first use (S10).

    It fulfils `controller.ports.ShopStore`. Backups go beside a file, or for a server in the data
    folder.
    """

    def __init__(self, location: Location) -> None:
        if isinstance(location, Path):
            folder = location.with_name(f"{location.name}.backups")
        else:
            folder = data_folder() / "sign" / f"server-{location_digest(location)}.backups"
        self._backups = BackupFolder(folder, "before-*.db", _BACKUPS_KEPT, _label_from_name)
        self._database = Database(location, SCHEMA)

    @contextmanager
    def reading(self) -> Iterator[SqlUnitOfWork]:
        with self._database.reading() as connection:
            yield SqlUnitOfWork(Transaction(connection))

    @contextmanager
    def changing(self) -> Iterator[SqlUnitOfWork]:
        with self._database.writing() as connection:
            yield SqlUnitOfWork(begin_change(connection))

    def count_showings(self, showings: Sequence[Showings]) -> None:
        with self._database.writing() as connection:
            for count in showings:
                if not _add_to_count(connection, count):
                    # Only the first of a day changes what is owed, and so is news to anyone.
                    begin_change(connection)
                    _start_count(connection, count)

    def back_up(self, day: date) -> None:
        label = BackupLabel(datetime.now(), f"Before closing {day}", _SOURCE)
        self._backups.add(f"before-{day}.db", label, self._database.back_up)


def _label_from_name(path: Path) -> BackupLabel | None:
    """Date an unlabelled backup by the day that was about to be closed."""
    try:
        when = datetime.strptime(path.name, "before-%Y-%m-%d.db")
    except ValueError:
        return None
    return BackupLabel(when, f"Before closing {when.date()}", _SOURCE)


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
