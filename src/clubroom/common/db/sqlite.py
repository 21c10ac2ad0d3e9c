"""The back end for a database in an SQLite file."""

import contextlib
import sqlite3
import time
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.backend import SECONDS_TO_WAIT, Access
from clubroom.common.domain.cancellation import current_cancellation
from clubroom.common.domain.errors import DamagedError, StorageError

# Without it, a commit on macOS gets only as far as the drive's own cache. Others ignore it.
SYNC_FULLY = "PRAGMA fullfsync = ON"

_MILLISECONDS_PER_ATTEMPT = 200
_CACHE_KILOBYTES = 32_000  # A large import needs them.


def _decode_text(stored: bytes) -> str:
    """Decode a cell, marking any bytes that are spoilt, so that they do not fail a whole query."""
    return stored.decode("utf-8", "replace")


# SQLite lets a date's column hold a number, at which SQLAlchemy raises TypeError, as if Clubroom
# were at fault. Read as text, it raises the ValueError that marks damage.
sqlite3.register_converter("DATE", _decode_text)
sqlite3.register_converter("DATETIME", _decode_text)


class SqliteFile:
    """A database in an SQLite file, which is made on first use. It fulfils `Backend`."""

    def __init__(self, path: Path, *, can_be_restored: bool = True) -> None:
        self._path = path
        self._can_be_restored = can_be_restored
        self._engine = sql.create_engine("sqlite://", creator=self._connect, poolclass=sql.NullPool)
        sql.event.listen(self._engine, "handle_error", _keep_connection)

    @property
    def remedy_for_damage(self) -> str:
        if self._can_be_restored:
            return "It is left untouched. Move it away, and then restore a backup or start afresh."
        return "It is left untouched. Move it away to start afresh."

    @property
    def exists(self) -> bool:
        """Whether the file is there and holds anything."""
        try:
            # A folder has no size on Windows, and opening it will say what is wrong.
            return self._path.stat().st_size > 0 or self._path.is_dir()
        except (FileNotFoundError, NotADirectoryError):
            return False
        except OSError as error:
            raise self.explain(error) from error

    def connect(self) -> sql.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.is_dir():
            raise StorageError(f"{self._path} is a folder.", "Name a file, or move it away.")
        # SQLite would take a file of one byte for an empty one, and write over it.
        if self._path.is_file() and self._path.stat().st_size == 1:
            raise DamagedError(f"{self._path} is damaged.", self.remedy_for_damage)
        return self._engine.connect()

    def begin(self, connection: sql.Connection, access: Access) -> None:
        # In a migration, a rebuilt table would take its children with it.
        foreign_keys = "OFF" if access is Access.MIGRATE else "ON"
        _execute_when_free(
            connection,
            f"PRAGMA cache_size = -{_CACHE_KILOBYTES}",
            "PRAGMA synchronous = EXTRA",  # A commit outlasts a power cut at once.
            f"PRAGMA foreign_keys = {foreign_keys}",
            "BEGIN" if access is Access.READ else "BEGIN IMMEDIATE",
        )

    def begin_writing(self, connection: sql.Connection, query: sql.Select[Any]) -> object:
        self.begin(connection, Access.WRITE)
        return connection.scalar(query)

    def commit(self, connection: sql.Connection) -> None:
        """Commit, once those who are reading the file have finished."""
        _execute_when_free(connection, "COMMIT")

    def time_of_day(self, connection: sql.Connection) -> int:
        return time.time_ns() // 1_000_000

    def purge(self, connection: sql.Connection) -> None:
        _execute_when_free(connection, "VACUUM")
        # Clubroom uses no write-ahead log, but another program may have turned it on.
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy:
            raise self._busy_error()

    def migration_backup_path(self, version: int) -> Path:
        return self._path.with_name(f"{self._path.name}.version-{version}")

    def copy_to(self, path: Path) -> None:
        """Copy all that has been committed to another file."""
        with (
            contextlib.closing(self._connect()) as source,
            contextlib.closing(sqlite3.connect(path)) as target,
        ):
            target.execute(SYNC_FULLY)
            source.backup(target)

    def is_whole(self, connection: sql.Connection) -> bool:
        """Read every page, since a query notices damage only in those that it needs."""
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            return False
        # SQLite fills up a last page that has been cut short with zeros, and says nothing.
        page_size: int = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
        return self._path.stat().st_size % page_size == 0

    def overwrite_with(self, path: Path) -> None:
        """Write another database over this one, however damaged it is.

        It goes through SQLite, and no file is renamed, so that other programs' locks are obeyed.
        """
        try:
            self._copy_from(path)
        except sqlite3.DatabaseError as error:
            if _result_code(error) not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
            self._path.write_bytes(b"")  # SQLite can't open it, so nobody is writing to it.
            self._copy_from(path)

    def explain(self, error: BaseException) -> StorageError:
        code = _result_code(error)
        if code == sqlite3.SQLITE_READONLY:
            return StorageError(
                f"Can't save {self._path}: it or its folder is read-only.",
                "Check that you may write there, and try again.",
            )
        if code == sqlite3.SQLITE_BUSY:
            return self._busy_error()
        if code == sqlite3.SQLITE_FULL:
            return StorageError(f"Can't save {self._path}.", "Free some disk space, and try again.")
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            return DamagedError(f"{self._path} is damaged ({error}).", self.remedy_for_damage)
        return StorageError(
            f"Can't use {self._path}: {getattr(error, 'strerror', None) or error}.",
            "Check that you may write there and that the disk has room, and try again.",
        )

    def _copy_from(self, path: Path) -> None:
        def give_up_if_busy(status: int, _pages_left: int, _pages: int) -> None:
            if status == sqlite3.SQLITE_BUSY:  # Python would try again for ever.
                raise self._busy_error()

        with (
            contextlib.closing(sqlite3.connect(path)) as source,
            contextlib.closing(self._connect()) as target,
        ):
            source.backup(target, progress=give_up_if_busy)

    def _busy_error(self) -> StorageError:
        return StorageError(
            f"Another program has been holding {self._path} for a minute.",
            "Close it if it is stuck, and try again.",
        )

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path,
            timeout=SECONDS_TO_WAIT,
            isolation_level=None,  # BEGIN is left to us, so that it covers schema changes.
            detect_types=sqlite3.PARSE_DECLTYPES,  # For the converters above.
        )
        connection.text_factory = _decode_text
        connection.execute(SYNC_FULLY)
        return connection


def _keep_connection(failure: sql.ExceptionContext) -> None:
    """Tell SQLAlchemy that no failure has lost the connection, so that it rolls the change back.

    After Ctrl-C it would only close it, which SQLite puts off while a query is unfinished.
    """
    failure.is_disconnect = False


def _execute_when_free(connection: sql.Connection, *statements: str) -> None:
    """Execute statements, trying each again for as long as another connection is in the way.

    SQLite's own wait can't be ended by Cancel or Ctrl-C, so it is given a moment at a time.
    """
    deadline = time.monotonic() + SECONDS_TO_WAIT
    driver = connection.connection.cursor()
    driver.execute(f"PRAGMA busy_timeout = {_MILLISECONDS_PER_ATTEMPT}")
    for statement in statements:
        while True:
            try:
                driver.execute(statement)
                break
            except sqlite3.OperationalError as error:
                if _result_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            current_cancellation().raise_if_cancelled()
    driver.execute(f"PRAGMA busy_timeout = {SECONDS_TO_WAIT * 1000}")
    driver.close()


def _result_code(error: BaseException) -> int:
    """Return SQLite's primary result code, which is the low byte of the extended one."""
    extended_code: int = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CANTOPEN)
    return extended_code & 0xFF
