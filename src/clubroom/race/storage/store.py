"""A race's database, which is an SQLite file or is on a PostgreSQL server."""

import errno
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Self

import sqlalchemy as sql

from clubroom.common.db.database import Database, copy_rows
from clubroom.common.db.location import Location, location_digest, read_location
from clubroom.common.db.stand_ins import errors_naming, scratch_file
from clubroom.common.db.transaction import Transaction, begin_change
from clubroom.common.domain.errors import ClubroomError, DamagedError, StorageError
from clubroom.common.files.whole_files import sync_folder
from clubroom.race.controller.ports import ClockReading
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.model.timing.lineage import Lineage
from clubroom.race.storage.backups import remove_copy
from clubroom.race.storage.migrations import SCHEMA
from clubroom.race.storage.tables import (
    CROSSINGS,
    GUNS,
    IMPORTS,
    LOG,
    LOST_NUMBERS,
    RACE_DAY,
    RACES,
    REPLACED_ROWS,
    REVISION,
    TABLES,
)
from clubroom.race.storage.unit_of_work import SqlUnitOfWork

# A restore takes back neither the finish line, the numbers given out nor the count of changes.
_TABLES_NEVER_RESTORED = [REVISION, RACE_DAY, LOG, GUNS, CROSSINGS, LOST_NUMBERS]
# Nor does it bring back past imports, whose rows can't be told from later edits once it is done.
_TABLES_NEVER_RESTORED += [IMPORTS, REPLACED_ROWS]
_NAME_QUERY = sql.select(RACES.c.name)
_ID_QUERY = sql.select(sql.select(RACE_DAY.c.race_id).limit(1).scalar_subquery()).select_from(RACES)


class SqlRaceStore:
    """The database that holds one race, and opens a unit of work for each use case (R10).

    It fulfils `controller.ports.RaceStore`. Only `create` and `copy_to` ever make a database, so a
    mistyped name leaves no empty file behind. A file that `is_backup` has the lineage of the race
    that it was made from, and not one of its own as a copy would.

    It keeps to the first race that it finds, and refuses another that is put in the same place.
    """

    def __init__(self, location: Location, *, is_backup: bool = False) -> None:
        self._location = location
        is_own_file = isinstance(location, Path) and not is_backup
        self._file_code = location_digest(location) if is_own_file else None
        self._database = Database(location, SCHEMA, is_backup=is_backup)
        self._race_id: str | None = None

    def __str__(self) -> str:
        return str(self._location)

    @property
    def is_server(self) -> bool:
        return not isinstance(self._location, Path)

    @property
    def password(self) -> str | None:
        return None if isinstance(self._location, Path) else self._location.password

    @property
    def has_race(self) -> bool:
        if not self._database.exists:
            return False
        with self._database.reading() as connection:
            return _name_of_race(connection) is not None

    def keep_to(self, race_id: str) -> None:
        self._race_id = race_id

    @contextmanager
    def create(self, race: Race) -> Iterator[SqlUnitOfWork]:
        self._refuse_if_another_file()
        with self._database.writing() as connection:
            self._refuse_if_holding_a_race(connection)
            work = SqlUnitOfWork(begin_change(connection), self._file_code)
            work.settings.save(race)
            work.settings.save_all(race.events)
            work.settings.save(PrintSettings())
            yield work

    @contextmanager
    def reading(self) -> Iterator[SqlUnitOfWork]:
        self._refuse_unless(self._database.exists)
        with self._database.reading() as connection:
            self._refuse_unless_same_race(connection)
            yield SqlUnitOfWork(Transaction(connection), self._file_code)

    @contextmanager
    def changing(self) -> Iterator[SqlUnitOfWork]:
        self._refuse_unless(self._database.exists)
        with self._database.writing() as connection:
            self._refuse_unless_same_race(connection)
            yield SqlUnitOfWork(begin_change(connection), self._file_code)

    def read_clock(self) -> ClockReading:
        with self._database.reading() as connection:
            work = SqlUnitOfWork(Transaction(connection), self._file_code)
            correction = work.finish_log.clock_correction()
            return ClockReading(self._database.time_of_day(connection), correction)

    def back_up(self, copy: Path) -> None:
        """Copy all that has been committed to a file."""
        with self.reading() as work:
            lineage = work.finish_log.lineage()
        self._database.back_up(copy)
        with SqlRaceStore(copy, is_backup=True).changing() as work:
            work.finish_log.set_lineage(lineage)

    def copy_to(self, other: Self, lineage: Lineage) -> None:
        self._refuse_unless(self.has_race)
        other._refuse_if_another_file()
        with (
            _draft_if_new(other._location) as place,
            self._database.reading() as source,
            Database(place, SCHEMA).writing() as target,
        ):
            other._refuse_if_holding_a_race(target)
            copy_rows(source, target, TABLES.sorted_tables)
            SqlUnitOfWork(Transaction(target), other._file_code).finish_log.set_lineage(lineage)

    def restore_from(self, backup: Self) -> None:
        tables = [each for each in TABLES.sorted_tables if each not in _TABLES_NEVER_RESTORED]
        with backup._database.reading() as source, self._database.writing() as target:
            work = SqlUnitOfWork(begin_change(target), self._file_code)
            work.entries.reserve_numbers_up_to(work.entries.highest_number().digits)
            work.import_history.forget_all()
            worn_before = work.entries.numbers_worn()
            copy_rows(source, target, tables)
            work.entries.note_lost_numbers(worn_before - work.entries.numbers_worn())
            # So that every desk reads them again, and an edit begun before this is caught.
            for table in tables:
                if "revision" in table.c:
                    target.execute(table.update().values(revision=work.revision))

    def purge(self) -> None:
        self._database.purge()

    def remove_migration_backups(self) -> list[str]:
        with self.reading() as work:
            race_id = work.settings.race_id()
        removed = []
        for path, backup in self._database.migration_backups().items():
            if not _holds_another_race(backup, race_id):
                remove_copy(path)
                removed.append(str(path))
        return removed

    def _refuse_if_another_file(self) -> None:
        """Refuse to put a race where there is an unreadable file, which may never have been one."""
        if self.is_server:
            return
        try:
            self._database.verify()
        except DamagedError as error:
            raise StorageError(
                f"{self} is there already, and holds no race that can be read.",
                "It is left untouched. Choose another name.",
            ) from error

    def _refuse_if_holding_a_race(self, connection: sql.Connection) -> None:
        name = _name_of_race(connection)
        if name is not None:
            raise ClubroomError(
                f"{self} holds a race already: {name}.", "Open it, or choose another place."
            )

    def _refuse_unless_same_race(self, connection: sql.Connection) -> None:
        race_ids = connection.scalars(_ID_QUERY).all()
        self._refuse_unless(bool(race_ids))
        self._race_id = self._race_id or race_ids[0]
        if race_ids[0] not in (None, self._race_id):  # A lack of one is reported as damage.
            raise StorageError(f"{self} now holds another race.", "Open it afresh.")

    def _refuse_unless(self, is_race_there: bool) -> None:
        if not is_race_there:  # It may come back, so whatever is waiting for it should go on.
            raise StorageError(
                f"There is no race at {self}.",
                "Check its name, restore a backup, or use New race or “clubroom race init”.",
            )


class SqlRaceStores:
    """The opener of races' databases by their paths or addresses. It fulfils `RaceStores`."""

    def at(self, location: str) -> SqlRaceStore:
        return SqlRaceStore(read_location(location))

    @contextmanager
    def create_at(self, location: str, race: Race) -> Iterator[SqlUnitOfWork]:
        with (
            _draft_if_new(read_location(location)) as place,
            SqlRaceStore(place).create(race) as work,
        ):
            yield work

    def backup_at(self, location: str) -> SqlRaceStore:
        return SqlRaceStore(Path(location), is_backup=True)

    @contextmanager
    def copy_of_backup(self, location: str) -> Iterator[SqlRaceStore]:
        path = Path(location)
        backup = Database(path, SCHEMA)
        with scratch_file() as copy:
            if backup.verify():  # Otherwise the copy will say that there is no race.
                backup.back_up(copy)
            with errors_naming(path, instead_of=copy):
                yield SqlRaceStore(copy, is_backup=True)


def _draft_if_new(place: Location) -> AbstractContextManager[Location]:
    """Give where to build a race: a draft for a new file, whose tables are committed before it."""
    if isinstance(place, Path) and not os.path.lexists(place):
        return _draft_of(place)
    return nullcontext(place)


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """Give the name of a file to build, which takes this new path only if the block succeeds."""
    draft = path.with_name(f"{path.name}.clubroom-{os.getpid()}")
    try:
        with errors_naming(path, instead_of=draft):
            yield draft
        if path.exists():  # Another program has made it meanwhile.
            raise FileExistsError(errno.EEXIST, "It is there already")
        draft.rename(path)
        sync_folder(path.parent)
    except OSError as error:
        raise StorageError(
            f"Can't save {path}: {error.strerror}.", "Choose another place."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _holds_another_race(old: Database, race_id: str) -> bool:
    """Whether a migration's backup is known to be of a race that was here before this one."""
    try:
        with old.reading() as connection:
            return connection.scalar(sql.select(RACE_DAY.c.race_id)) not in (None, race_id)
    except StorageError:  # It is damaged, or is from before races had ids.
        return False


def _name_of_race(connection: sql.Connection) -> str | None:
    name: str | None = connection.scalar(_NAME_QUERY)
    return name
