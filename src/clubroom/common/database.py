"""A database file that belongs to one application, and is kept at its current schema."""

import contextlib
import functools
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError

from clubroom.common.errors import ClubroomError, StorageError
from clubroom.common.text import quoted

if TYPE_CHECKING:
    from alembic.operations import Operations

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_SECONDS_TO_WAIT = 60
_MOVE_IT = "It is left untouched. Restore a backup, or move it away to start afresh."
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


class _SpoiltValueError(Exception):
    pass


def interpreting(read: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Marks a function that makes objects of rows. A value that makes no sense is damage."""

    @functools.wraps(read)
    def guarded(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        try:
            return read(*arguments, **options)
        except (ValueError, LookupError, TypeError, ArithmeticError, ClubroomError) as error:
            raise _SpoiltValueError from error

    return guarded


def database_path(location: str) -> Path:
    """The file that a `--db` option names, as a path or as an SQLite URL."""
    scheme, is_url, rest = location.partition("://")
    if is_url and (
        scheme.partition("+")[0] != "sqlite" or len(rest) < 2 or not rest.startswith("/")
    ):
        # The rest of it may hold a password.
        raise StorageError(
            f"Clubroom can't use this {quoted(scheme)} address.", "Name an SQLite file."
        )
    return Path(rest[1:].partition("?")[0] if is_url else location).expanduser().absolute()


class Database:
    """Hands out transactions. The first one creates, checks or migrates the file."""

    def __init__(self, path: Path, schema: Schema) -> None:
        self._path = path
        self._schema = schema
        self._is_ready = False
        self._engine = sql.create_engine("sqlite://", creator=self._connect, poolclass=sql.NullPool)

    @property
    def exists(self) -> bool:
        try:
            return self._path.stat().st_size > 0
        except (FileNotFoundError, NotADirectoryError):
            return False
        except OSError as error:
            raise self._explained(error) from error

    @contextlib.contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        self._prepare()
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextlib.contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """Commits unless the block raises. Writers wait their turn before they read anything."""
        self._prepare()
        with self._transaction("PRAGMA foreign_keys = ON", "BEGIN IMMEDIATE") as connection:
            yield connection

    def _connect(self) -> sqlite3.Connection:
        # With no isolation level the driver leaves BEGIN to us, so that it covers schema changes.
        connection = sqlite3.connect(self._path, timeout=_SECONDS_TO_WAIT, isolation_level=None)
        # One spoilt text must not fail a whole query.
        connection.text_factory = methodcaller("decode", "utf-8", "replace")
        connection.execute("PRAGMA cache_size = -32000")  # Kilobytes. A large import needs them.
        return connection

    @contextlib.contextmanager
    def _transaction(self, *opening: str) -> Iterator[sql.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._engine.begin() as connection:
                # EXTRA makes a commit outlast a power cut in the very next moment.
                for statement in ("PRAGMA synchronous = EXTRA", *opening):
                    connection.exec_driver_sql(statement)
                yield connection
        except _SpoiltValueError as error:
            raise StorageError(f"{self._path} is damaged.", _MOVE_IT) from error
        except DBAPIError as error:
            raise self._explained(error.orig or error) from error
        except (sqlite3.Error, OSError) as error:
            raise self._explained(error) from error

    def _prepare(self) -> None:
        if not self._is_ready:
            with self._transaction("BEGIN") as connection:
                is_behind = self._version(connection) < len(self._schema.migrations)
            if is_behind:
                self._migrate()
            self._is_ready = True

    def _version(self, connection: sql.Connection) -> int:
        inspector = sql.inspect(connection)
        tables = inspector.get_table_names() + inspector.get_view_names()
        if not tables and self._path.stat().st_size == 1:  # SQLite takes one byte for none.
            raise StorageError(f"{self._path} is damaged.", _MOVE_IT)
        if not tables:
            return 0
        identity = _IDENTITY.name in tables and connection.execute(sql.select(_IDENTITY)).first()
        if not identity or identity.application != self._schema.application:
            raise StorageError(f"{self._path} holds another kind of data.", _MOVE_IT)
        if not isinstance(identity.version, int) or identity.version < 1:
            raise StorageError(f"{self._path} is damaged.", _MOVE_IT)
        if identity.version > len(self._schema.migrations):
            raise StorageError(
                f"{self._path} was saved by a newer Clubroom.",
                "It is left untouched. Update Clubroom to use it.",
            )
        return identity.version

    def _migrate(self) -> None:
        # Slow to load, and needed only now.
        from alembic.migration import MigrationContext
        from alembic.operations import Operations

        # Foreign keys stay off, or a rebuilt table would take its children with it.
        with self._transaction("BEGIN IMMEDIATE") as connection:
            version = self._version(connection)  # Another copy may have got here first.
            pending = self._schema.migrations[version:]
            if version and pending:
                self.back_up(self._path.with_name(f"{self._path.name}.version-{version}"))
            for migration in pending:
                migration(Operations(MigrationContext.configure(connection)))
            _IDENTITY.create(connection, checkfirst=True)
            connection.execute(_IDENTITY.delete())
            identity = (self._schema.application, len(self._schema.migrations))
            connection.execute(_IDENTITY.insert().values(identity))

    def back_up(self, copy: Path) -> None:
        """Of what has been committed. It is whole, or it is not there."""
        draft = copy.with_name(f"{copy.name}.clubroom-new")
        try:
            copy.parent.mkdir(exist_ok=True)
            draft.unlink(missing_ok=True)
            with (
                contextlib.closing(self._connect()) as source,
                contextlib.closing(sqlite3.connect(draft)) as target,
            ):
                source.backup(target)
            draft.replace(copy)
        except (sqlite3.Error, OSError) as error:
            with contextlib.suppress(OSError):
                draft.unlink()
            raise StorageError(
                f"Can't make the backup {copy}: {getattr(error, 'strerror', None) or error}.",
                "Nothing was changed. Check that you may write there and that the disk has room.",
            ) from error

    def _explained(self, error: BaseException) -> StorageError:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CANTOPEN) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            return StorageError(
                f"Another program has been holding {self._path} for a minute.",
                "Close it if it is stuck, and try again.",
            )
        if code == sqlite3.SQLITE_FULL:
            return StorageError(f"Can't save {self._path}.", "Free some disk space, and try again.")
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            return StorageError(f"{self._path} is damaged ({error}).", _MOVE_IT)
        return StorageError(
            f"Can't use {self._path}: {getattr(error, 'strerror', None) or error}.",
            "Check that you may write there and that the disk has room, and try again.",
        )
