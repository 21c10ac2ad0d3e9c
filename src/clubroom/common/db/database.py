"""A database that belongs to one application, and is kept at its current schema."""

import contextlib
import functools
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError

from clubroom.common.db.backend import Access, Backend
from clubroom.common.db.location import Location
from clubroom.common.db.postgres import PostgresDatabase
from clubroom.common.db.sqlite import SqliteFile
from clubroom.common.domain.cancellation import Cancellation, CancelledError, current_cancellation
from clubroom.common.domain.errors import BackupError, ClubroomError, DamagedError, StorageError
from clubroom.common.domain.upgrade_notice import announce_upgrade

if TYPE_CHECKING:
    from alembic.operations import Operations

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_ROWS_IN_A_BATCH = 5000
# Its one row says whose database this is, and how many migrations it has had.
_IDENTITY = sql.Table(
    "clubroom_schema",
    sql.MetaData(),
    sql.Column("application", sql.Text, nullable=False),
    sql.Column("version", sql.Integer, nullable=False),
)
_VERSION = sql.select(_IDENTITY.c.version)


@dataclass(frozen=True)
class Schema:
    """An application's tables, as the migrations that make them, oldest first.

    A database's version is the number of these migrations that it has had.
    """

    application: str
    migrations: Sequence[Callable[["Operations"], None]]


class DamagedDataError(Exception):
    """A stored value that makes no sense. `Database` reports it as damage, naming the file."""


def reports_damage(read: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Decorate a function that makes objects of rows, so that a senseless value counts as damage.

    A TypeError or an AttributeError is let through, since that is a fault in Clubroom.
    """

    @functools.wraps(read)
    def guarded(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        try:
            return read(*arguments, **options)
        except CancelledError:
            raise
        except (ValueError, LookupError, ArithmeticError, ClubroomError) as error:
            raise DamagedDataError from error

    return guarded


class Database:
    """One application's database, in a file or on a server, which hands out transactions.

    Before the first transaction, it creates the tables, or checks and migrates those that are
    there. Every failure of the file, the server or the driver is raised as a StorageError.
    The user is told of a migration, unless the database `is_backup`. They are advised to restore
    a backup only if the application keeps some, so that it `can_be_restored`.
    """

    def __init__(
        self,
        location: Location,
        schema: Schema,
        *,
        is_backup: bool = False,
        can_be_restored: bool = True,
    ) -> None:
        self._location = location
        self._schema = schema
        self._is_backup = is_backup
        self._can_be_restored = can_be_restored
        self._is_ready = False
        self._backend: Backend = (
            SqliteFile(location, can_be_restored=can_be_restored)
            if isinstance(location, Path)
            else PostgresDatabase(location)
        )

    @property
    def exists(self) -> bool:
        """Whether anything is stored there yet. Asking creates no file and no table."""
        if isinstance(self._backend, SqliteFile):
            return self._backend.exists
        if self._is_ready:
            return True
        with self._transaction(Access.READ) as connection:
            return self._version(connection) > 0

    @contextlib.contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        """Open a transaction that sees one state of the database throughout."""
        self._prepare()
        with self._transaction(Access.READ) as connection:
            yield connection

    @contextlib.contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """Open a transaction that commits unless the block raises.

        Writers wait their turn before they read anything, so no update is lost. If the thread's
        work is cancelled before its first commit, this rolls back and raises CancelledError.
        """
        self._prepare()
        with self._transaction(Access.WRITE) as connection:
            yield connection

    def time_of_day(self, connection: sql.Connection) -> int:
        """Read the clock of the database's computer, in milliseconds since 1970."""
        return self._backend.time_of_day(connection)

    def back_up(self, copy: Path) -> None:
        """Copy all that has been committed to an SQLite file, which is whole or not there."""
        draft = copy.with_name(f"{copy.name}.clubroom-{os.getpid()}")
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            if isinstance(self._backend, SqliteFile):
                self._backend.copy_to(draft)
            else:
                self._download(draft)
            draft.replace(copy)
        except (sqlite3.Error, OSError) as error:
            reason = getattr(error, "strerror", None) or error
            raise BackupError(f"Can't make the backup {copy}: {reason}.") from error
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()

    def verify(self) -> int:
        """Refuse a database that is damaged, newer or another application's, and change nothing.

        Return its version, which is 0 if nothing is stored there yet.
        """
        if isinstance(self._backend, SqliteFile) and not self._backend.exists:
            return 0
        with self._transaction(Access.READ) as connection:
            version = self._version(connection)
            # A server looks after its own pages.
            if isinstance(self._backend, SqliteFile) and not self._backend.is_whole(connection):
                raise self._damage_error()
        return version

    def overwrite_with(self, path: Path) -> None:
        """Write a file of the current version over this one, which is too damaged to change."""
        assert isinstance(self._backend, SqliteFile), "A server's tables are mended on the server."
        with self._errors_explained():
            self._backend.overwrite_with(path)

    def purge(self) -> None:
        """Clear what was deleted or overwritten out of the database's files, where it lingers."""
        self._prepare()
        with self._errors_explained(), self._backend.connect() as connection:
            self._backend.purge(connection)

    def migration_backups(self) -> dict[Path, "Database"]:
        """Find the backups that migrations have made. Each opens at its old version, unchanged."""
        backups = {}
        for version in range(1, len(self._schema.migrations)):
            path = self._backend.migration_backup_path(version)
            if path.exists():
                old_schema = Schema(self._schema.application, self._schema.migrations[:version])
                backups[path] = Database(path, old_schema)
        return backups

    def _download(self, path: Path) -> None:
        """Copy a server's database to a new file, at the version that the server has."""
        with self._transaction(Access.READ) as source:
            applied = self._schema.migrations[: self._version(source)]
            copy = Database(path, Schema(self._schema.application, applied))
            # Writing a backup changes no data, so its commit must not put an end to Cancel.
            with Cancellation().made_current(), copy.writing() as target:
                tables = sql.MetaData()
                tables.reflect(target)
                copy_rows(source, target, tables.sorted_tables)

    @contextlib.contextmanager
    def _transaction(self, access: Access) -> Iterator[sql.Connection]:
        with self._errors_explained(), self._backend.connect() as connection, connection.begin():
            if access is Access.WRITE:  # A newer Clubroom may have upgraded it meanwhile.
                self._refuse_if_newer(self._backend.begin_writing(connection, _VERSION))
            else:
                self._backend.begin(connection, access)
            yield connection
            if access is not Access.READ:
                self._commit_unless_cancelled(connection)

    @contextlib.contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except DamagedDataError as error:
            raise self._damage_error() from error
        except DBAPIError as error:
            raise self._backend.explain(error.orig or error) from error
        except (sqlite3.Error, OSError) as error:
            raise self._backend.explain(error) from error

    def _commit_unless_cancelled(self, connection: sql.Connection) -> None:
        cancellation = current_cancellation()
        cancellation.raise_if_cancelled()
        self._backend.commit(connection)
        cancellation.note_commit()

    def _prepare(self) -> None:
        if self._is_ready:
            if not self.exists:  # Connecting would leave an empty file in its place.
                way_on = "restore a backup" if self._can_be_restored else "restart to begin afresh"
                raise DamagedError(
                    f"{self._location} has been moved, deleted or emptied.",
                    f"Put it back, or {way_on}.",
                )
            return
        with self._transaction(Access.READ) as connection:
            is_behind = self._version(connection) < len(self._schema.migrations)
        if is_behind:
            self._migrate()
        self._is_ready = True

    def _version(self, connection: sql.Connection) -> int:
        """Read the version, which is 0 for an empty database. Refuse one that we can't use."""
        inspector = sql.inspect(connection)
        tables = inspector.get_table_names() + inspector.get_view_names()
        if not tables:
            return 0
        identity = None
        if _IDENTITY.name in tables:
            identity = connection.execute(sql.select(_IDENTITY)).first()
        if identity is None or identity.application != self._schema.application:
            raise StorageError(
                f"{self._location} holds another kind of data.",
                "It is left untouched. Check that it is the one that you meant.",
            )
        if not isinstance(identity.version, int) or identity.version < 1:
            raise self._damage_error()
        self._refuse_if_newer(identity.version)
        return identity.version

    def _refuse_if_newer(self, version: object) -> None:
        if isinstance(version, int) and version > len(self._schema.migrations):
            raise StorageError(
                f"{self._location} was saved by a newer Clubroom.",
                "It is left untouched. Update Clubroom to use it.",
            )

    def _migrate(self) -> None:
        # Slow to load, and needed only for this.
        from alembic.migration import MigrationContext
        from alembic.operations import Operations

        with self._transaction(Access.MIGRATE) as connection:
            version = self._version(connection)  # Another copy may have got here first.
            pending = self._schema.migrations[version:]
            copy = self._backend.migration_backup_path(version) if version and pending else None
            if copy:
                self.back_up(copy)
            for migration in pending:
                migration(Operations(MigrationContext.configure(connection)))
            _IDENTITY.create(connection, checkfirst=True)
            connection.execute(_IDENTITY.delete())
            connection.execute(
                _IDENTITY.insert().values(
                    application=self._schema.application, version=len(self._schema.migrations)
                )
            )
        if copy and not self._is_backup:
            announce_upgrade(str(self._location), copy)

    def _damage_error(self) -> DamagedError:
        return DamagedError(f"{self._location} is damaged.", self._backend.remedy_for_damage)


def copy_rows(source: sql.Connection, target: sql.Connection, tables: Sequence[sql.Table]) -> None:
    """Replace the target's rows in these tables by the source's. List parent tables first."""
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        for rows in source.execute(sql.select(table)).mappings().partitions(_ROWS_IN_A_BATCH):
            target.execute(table.insert(), list(map(dict, rows)))
