"""The shop's books in a database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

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


class SqlShopStore:
    """Made on first use. Backups go beside a file, or for a server in the data folder (S10)."""

    def __init__(self, location: Location) -> None:
        self._backups = (
            location.with_name(f"{location.name}.backups")
            if isinstance(location, Path)
            else data_folder() / "sign" / f"server-{location_digest(location)}.backups"
        )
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
            for message, day, times in showings:
                its_row = (SHOWINGS.c.day == day) & (SHOWINGS.c.message == row_id_of(message))
                more = SHOWINGS.update().where(its_row).values(times=SHOWINGS.c.times + times)
                if not connection.execute(more).rowcount:
                    # Only the first of a day changes what is owed, and so is news to anyone.
                    first = {"message": row_id_of(message), "times": times}
                    row = first | message.terms_on(day)._asdict()
                    begin_change(connection).connection.execute(SHOWINGS.insert().values(row))

    def back_up(self, day: date) -> None:
        copy = self._backups / f"before-{day}.db"
        self._database.back_up(copy)
        others = sorted(each for each in self._backups.glob("before-*.db") if each != copy)
        for oldest in others[: 1 - _BACKUPS_KEPT]:
            with suppress(OSError):
                oldest.unlink()
