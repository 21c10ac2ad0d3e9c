"""A database on a PostgreSQL server."""

import weakref
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.location import ServerAddress, location_digest
from clubroom.common.domain.errors import PasswordError, StorageError, UnreachableError
from clubroom.common.files.folders import data_folder

_WRITERS_LOCK = int.from_bytes(b"clubroom")
_LOCK_TIMED_OUT, _DISK_FULL = "55P03", "53100"
# With these, each end notices within seconds that a cable has been pulled. A desk that had
# vanished in mid-change would otherwise hold up the others for hours.
_CLIENT = (
    *(("connect_timeout", 3), ("tcp_user_timeout", 10_000), ("client_encoding", "utf8")),
    *(("keepalives_idle", 4), ("keepalives_interval", 2), ("keepalives_count", 3)),
)
_SESSION = (
    "SET lock_timeout = '60s'; SET tcp_user_timeout = 10000; SET tcp_keepalives_idle = 4; "
    "SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
)


class PostgresDatabase:
    remedy = "It is left untouched. Name an empty database, or restore a backup to one."
    exists = True

    def __init__(self, server: ServerAddress) -> None:
        self._server = server
        try:
            self._engine = sql.create_engine(
                "postgresql+psycopg://", creator=lambda: _connect(server), pool_pre_ping=True
            )
        except ImportError as error:
            raise StorageError(
                "The driver for PostgreSQL is missing.", "Run: pip install 'psycopg[binary]'"
            ) from error
        weakref.finalize(self, self._engine.dispose)

    def connect(self) -> sql.Connection:
        return self._engine.connect()

    def begin(self, connection: sql.Connection, is_writing: bool, is_migrating: bool) -> None:
        """Writers take turns, as they do in a file. A reader sees one state throughout."""
        connection.exec_driver_sql(
            f"SELECT pg_advisory_xact_lock({_WRITERS_LOCK})"
            if is_writing
            else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )

    def time_of_day(self, connection: sql.Connection) -> int:
        now = connection.execute(sql.select(sql.func.clock_timestamp())).scalar_one()
        return int(now.timestamp() * 1000)

    def backup_before_migrating(self, version: int) -> Path:
        return data_folder() / f"server-{location_digest(self._server)}.version-{version}"

    def explained(self, error: BaseException) -> StorageError:
        state, said = getattr(error, "sqlstate", None) or "", str(error).strip().partition("\n")[0]
        said = said.rpartition("FATAL:")[2].rpartition("failed:")[2].strip().rstrip(".")
        cause = f"Can't use {self._server}: {said}."
        if state == _LOCK_TIMED_OUT:
            return StorageError(
                f"Another desk has been holding {self._server} for a minute.",
                "Close it if it is stuck, and try again.",
            )
        if state == _DISK_FULL:
            return StorageError(cause, "Free some disk space on the server, and try again.")
        if "password" in said or "authentication" in said:
            return PasswordError(cause, "Check the user's name and the password.")
        if "does not exist" in said and not state:
            return StorageError(cause, "Check the address, or create it on the server.")
        if state[:2] in ("", "08", "57"):
            return UnreachableError(cause, "Check the address, the network and the server.")
        return StorageError(cause, "Check that this user may change the database.")


def _connect(server: ServerAddress) -> Any:
    import psycopg  # An extra, which may not be installed.

    options: dict[str, Any] = dict(_CLIENT) | psycopg.conninfo.conninfo_to_dict(server.url)
    connection = psycopg.connect(**options, password=server.password)
    connection.execute(_SESSION)
    connection.commit()
    return connection
