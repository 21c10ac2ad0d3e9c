"""A database in a file."""

import contextlib
import sqlite3
import time
from operator import methodcaller
from pathlib import Path

import sqlalchemy as sql
from sqlalchemy.exc import OperationalError

from clubroom.common.domain.errors import StorageError

_SECONDS_TO_WAIT = 60


class SqliteFile:
    remedy = "It is left untouched. Move it away, and then restore a backup or start afresh."

    def __init__(self, path: Path) -> None:
        self._path = path
        self._engine = sql.create_engine("sqlite://", creator=self._connect, poolclass=sql.NullPool)

    @property
    def exists(self) -> bool:
        try:
            return self._path.stat().st_size > 0
        except (FileNotFoundError, NotADirectoryError):
            return False
        except OSError as error:
            raise self.explained(error) from error

    def connect(self) -> sql.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.is_dir():
            raise StorageError(f"{self._path} is a folder.", "Name a file, or move it away.")
        if self._path.is_file() and self._path.stat().st_size == 1:  # SQLite takes that for none.
            raise StorageError(f"{self._path} is damaged.", self.remedy)
        return self._engine.connect()

    def begin(self, connection: sql.Connection, is_writing: bool, is_migrating: bool) -> None:
        """Waits for its turn a moment at a time, since SQLite's own wait is deaf to Ctrl-C."""
        run, deadline = connection.exec_driver_sql, time.monotonic() + _SECONDS_TO_WAIT
        run("PRAGMA busy_timeout = 200")
        while True:
            try:
                run("PRAGMA cache_size = -32000")  # Kilobytes. A large import needs them.
                run("PRAGMA synchronous = EXTRA")  # A commit outlasts a power cut at once.
                # In a migration, a rebuilt table would take its children with it.
                run(f"PRAGMA foreign_keys = {'OFF' if is_migrating else 'ON'}")
                run("BEGIN IMMEDIATE" if is_writing else "BEGIN")
                break
            except OperationalError as error:
                if _code_of(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
        run(f"PRAGMA busy_timeout = {_SECONDS_TO_WAIT * 1000}")

    def time_of_day(self, connection: sql.Connection) -> int:
        return time.time_ns() // 1_000_000

    def backup_before_migrating(self, version: int) -> Path:
        return self._path.with_name(f"{self._path.name}.version-{version}")

    def copy_to(self, path: Path) -> None:
        with (
            contextlib.closing(self._connect()) as source,
            contextlib.closing(sqlite3.connect(path)) as target,
        ):
            source.backup(target)

    def explained(self, error: BaseException) -> StorageError:
        code = _code_of(error)
        if code == sqlite3.SQLITE_READONLY:
            return StorageError(
                f"Can't save {self._path}: it or its folder is read-only.",
                "Check that you may write there, and try again.",
            )
        if code == sqlite3.SQLITE_BUSY:
            return StorageError(
                f"Another program has been holding {self._path} for a minute.",
                "Close it if it is stuck, and try again.",
            )
        if code == sqlite3.SQLITE_FULL:
            return StorageError(f"Can't save {self._path}.", "Free some disk space, and try again.")
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            return StorageError(f"{self._path} is damaged ({error}).", self.remedy)
        return StorageError(
            f"Can't use {self._path}: {getattr(error, 'strerror', None) or error}.",
            "Check that you may write there and that the disk has room, and try again.",
        )

    def _connect(self) -> sqlite3.Connection:
        # With no isolation level the driver leaves BEGIN to us, so that it covers schema changes.
        connection = sqlite3.connect(self._path, timeout=_SECONDS_TO_WAIT, isolation_level=None)
        # One spoilt text must not fail a whole query.
        connection.text_factory = methodcaller("decode", "utf-8", "replace")
        return connection


def _code_of(error: BaseException | None) -> int:
    code: int = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CANTOPEN)
    return code & 0xFF
