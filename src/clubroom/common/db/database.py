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

from clubroom.common.db.location import Location
from clubroom.common.db.postgres import PostgresDatabase
from clubroom.common.db.sqlite import SqliteFile
from clubroom.common.domain.errors import ClubroomError, StorageError

if TYPE_CHECKING:
    from alembic.operations import Operations

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_IDENTITY = sql.Table(
    "clubroom_schema",
    sql.MetaData(),
    sql.Column("application", sql.Text, nullable=False),
    sql.Column("version", sql.Integer, nullable=False),
)


@dataclass(frozen=True)
class Schema:
    """An application's migrations, oldest first. Its version is how many there are."""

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
        except (ValueError, LookupError, ArithmeticError, ClubroomError) as error:
            raise DamagedDataError from error

    return guarded


class Database:
    """Hands out transactions. The first one creates, checks or migrates the tables."""

    def __init__(self, location: Location, schema: Schema) -> None:
        self._location = location
        self._schema = schema
        self._is_ready = False
        self._home = (
            SqliteFile(location) if isinstance(location, Path) else PostgresDatabase(location)
        )

    @property
    def exists(self) -> bool:
        """Asking makes nothing."""
        if self._is_ready or isinstance(self._home, SqliteFile):
            return self._home.exists
        with self._transaction() as connection:
            return self._version(connection) > 0

    @contextlib.contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        self._prepare()
        with self._transaction() as connection:
            yield connection

    @contextlib.contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """Commits unless the block raises. Writers wait their turn before they read anything."""
        self._prepare()
        with self._transaction(is_writing=True) as connection:
            yield connection

    def time_of_day(self, connection: sql.Connection) -> int:
        """In milliseconds, by the clock of the computer that the database is on."""
        return self._home.time_of_day(connection)

    def back_up(self, copy: Path) -> None:
        """Of what has been committed, to a file. It is whole, or it is not there."""
        draft = copy.with_name(f"{copy.name}.clubroom-{os.getpid()}")
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            if isinstance(self._home, SqliteFile):
                self._home.copy_to(draft)
            else:
                self._download(draft)
            draft.replace(copy)
        except (sqlite3.Error, OSError) as error:
            raise StorageError(
                f"Can't make the backup {copy}: {getattr(error, 'strerror', None) or error}.",
                "Nothing was changed. Check that you may write there and that the disk has room.",
            ) from error
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()

    def _download(self, path: Path) -> None:
        with self._transaction() as source:
            so_far = self._schema.migrations[: self._version(source)]
            with Database(path, Schema(self._schema.application, so_far)).writing() as target:
                (tables := sql.MetaData()).reflect(target)
                copy_rows(source, target, tables.sorted_tables)

    @contextlib.contextmanager
    def _transaction(
        self, is_writing: bool = False, is_migrating: bool = False
    ) -> Iterator[sql.Connection]:
        try:
            with self._home.connect() as connection, connection.begin():
                self._home.begin(connection, is_writing, is_migrating)
                yield connection
        except DamagedDataError as error:
            raise self._refusal("is damaged") from error
        except DBAPIError as error:
            raise self._home.explained(error.orig or error) from error
        except (sqlite3.Error, OSError) as error:
            raise self._home.explained(error) from error

    def _prepare(self) -> None:
        if not self._is_ready:
            with self._transaction() as connection:
                is_behind = self._version(connection) < len(self._schema.migrations)
            if is_behind:
                self._migrate()
            self._is_ready = True

    def _version(self, connection: sql.Connection) -> int:
        inspector = sql.inspect(connection)
        if not (tables := inspector.get_table_names() + inspector.get_view_names()):
            return 0
        identity = _IDENTITY.name in tables and connection.execute(sql.select(_IDENTITY)).first()
        if not identity or identity.application != self._schema.application:
            raise StorageError(
                f"{self._location} holds another kind of data.",
                "It is left untouched. Check that it is the one that you meant.",
            )
        if not isinstance(identity.version, int) or identity.version < 1:
            raise self._refusal("is damaged")
        if identity.version > len(self._schema.migrations):
            raise StorageError(
                f"{self._location} was saved by a newer Clubroom.",
                "It is left untouched. Update Clubroom to use it.",
            )
        return identity.version

    def _migrate(self) -> None:
        # Slow to load, and needed only now.
        from alembic.migration import MigrationContext
        from alembic.operations import Operations

        with self._transaction(is_writing=True, is_migrating=True) as connection:
            version = self._version(connection)  # Another copy may have got here first.
            pending = self._schema.migrations[version:]
            if version and pending:
                self.back_up(self._home.backup_before_migrating(version))
            for migration in pending:
                migration(Operations(MigrationContext.configure(connection)))
            _IDENTITY.create(connection, checkfirst=True)
            connection.execute(_IDENTITY.delete())
            identity = (self._schema.application, len(self._schema.migrations))
            connection.execute(_IDENTITY.insert().values(identity))

    def _refusal(self, cause: str) -> StorageError:
        return StorageError(f"{self._location} {cause}.", self._home.remedy)


def copy_rows(source: sql.Connection, target: sql.Connection, tables: Sequence[sql.Table]) -> None:
    """In place of those that the target has. Parents must come before their children."""
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        for rows in source.execute(sql.select(table)).mappings().partitions(5000):
            target.execute(table.insert(), list(map(dict, rows)))
