"""A database in a file."""

import contextlib
import sqlite3
import time
from operator import methodcaller
from pathlib import Path

import sqlalchemy as sql

from clubroom.common.errors import StorageError

_SECONDS_TO_WAIT = 60


class SqliteFile:
    remedy = "It is left untouched. Restore a backup, or move it away to start afresh."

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
        if self._path.is_file() and self._path.stat().st_size == 1:  # SQLite takes that for none.
            raise StorageError(f"{self._path} is damaged.", self.remedy)
        return self._engine.connect()

    def opening(self, is_writing: bool, is_migrating: bool) -> list[str]:
        # EXTRA makes a commit outlast a power cut in the very next moment. Foreign keys stay off
        # in a migration, or a rebuilt table would take its children with it.
        return [
            "PRAGMA synchronous = EXTRA",
            f"PRAGMA foreign_keys = {'OFF' if is_migrating else 'ON'}",
            "BEGIN IMMEDIATE" if is_writing else "BEGIN",
        ]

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
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CANTOPEN) & 0xFF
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
        connection.execute("PRAGMA cache_size = -32000")  # Kilobytes. A large import needs them.
        return connection
