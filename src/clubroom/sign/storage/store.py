"""The shop's books in a database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from clubroom.common.database import Database
from clubroom.common.folders import data_folder
from clubroom.common.location import Location, digest_of
from clubroom.common.shelf import key_of
from clubroom.common.transaction import next_revision
from clubroom.sign.model.statement import Showings
from clubroom.sign.storage.migrations import SCHEMA
from clubroom.sign.storage.tables import SHOWINGS
from clubroom.sign.storage.work import SqlWork

_BACKUPS_KEPT = 30


class SqlShopStore:
    """Made on first use. Backups go beside a file, or for a server in the data folder (S10)."""

    def __init__(self, location: Location) -> None:
        self._backups = (
            location.with_name(f"{location.name}.backups")
            if isinstance(location, Path)
            else data_folder() / "sign" / f"server-{digest_of(location)}.backups"
        )
        self._database = Database(location, SCHEMA)

    @contextmanager
    def reading(self) -> Iterator[SqlWork]:
        with self._database.reading() as connection:
            yield SqlWork(connection)

    @contextmanager
    def changing(self) -> Iterator[SqlWork]:
        with self._database.writing() as connection:
            yield SqlWork(next_revision(connection))

    def count_showings(self, showings: Sequence[Showings]) -> None:
        with self._database.writing() as connection:
            for message, day, times in showings:
                its_row = (SHOWINGS.c.day == day) & (SHOWINGS.c.message == key_of(message))
                more = SHOWINGS.update().where(its_row).values(times=SHOWINGS.c.times + times)
                if not connection.execute(more).rowcount:
                    # Only the first of a day changes what is owed, and so is news to anyone.
                    first = {"message": key_of(message), "times": times}
                    row = first | message.terms_on(day)._asdict()
                    next_revision(connection).execute(SHOWINGS.insert().values(row))

    def back_up(self, day: date) -> None:
        copy = self._backups / f"before-{day}.db"
        self._database.back_up(copy)
        others = sorted(each for each in self._backups.glob("before-*.db") if each != copy)
        for oldest in others[: 1 - _BACKUPS_KEPT]:
            with suppress(OSError):
                oldest.unlink()
