"""The back end for a database on a PostgreSQL server."""

import time
import weakref
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError

from clubroom.common.db.backend import SECONDS_TO_WAIT, Access
from clubroom.common.db.location import ServerAddress, location_digest
from clubroom.common.domain.cancellation import current_cancellation
from clubroom.common.domain.errors import PasswordError, StorageError, UnreachableError
from clubroom.common.domain.repeater import Repeater
from clubroom.common.files.folders import data_folder

# The key of the advisory lock by which writers take turns, as they do in a file.
_WRITE_LOCK = int.from_bytes(b"clubroom")
_TRY_TO_LOCK = sql.select(sql.func.pg_try_advisory_xact_lock(_WRITE_LOCK))
_SECONDS_BETWEEN_CANCEL_CHECKS = 0.1
_SECONDS_TO_CONNECT = 3
_SECONDS_BEFORE_TRYING_AGAIN = 2

# PostgreSQL's error codes (SQLSTATE), whose first two characters are their class.
_LOCK_TIMED_OUT = "55P03"
_DISK_FULL = "53100"
_DEADLOCK = "40P01"
_NO_SUCH_TABLE = "42P01"
_CONNECTION_FAILED_CLASS = "08"
_SERVER_STOPPED_CLASS = "57"

# With these two sets, each end notices within seconds that a cable has been pulled. A desk that
# had vanished in mid-change would otherwise hold up the others for hours.
_CLIENT_SETTINGS = {
    "connect_timeout": _SECONDS_TO_CONNECT,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}
_SERVER_SETTINGS = (
    "SET tcp_user_timeout = 10000; SET tcp_keepalives_idle = 4; "
    "SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
)


class PostgresDatabase:
    """A database on a PostgreSQL server, which several desks can share. It fulfils `Backend`."""

    remedy_for_damage = "It is left untouched. Name an empty database, or restore a backup to one."

    def __init__(self, server: ServerAddress) -> None:
        self._server = server
        try:
            self._engine = sql.create_engine(
                "postgresql+psycopg://", creator=_Connector(server).connect, pool_pre_ping=True
            )
        except ImportError as error:
            raise StorageError(
                "The driver for PostgreSQL is missing.",
                "Run: pip install 'psycopg[binary]'. If there is none for this computer, install "
                "psycopg and PostgreSQL's own library, libpq. A file needs no driver.",
            ) from error
        weakref.finalize(self, self._engine.dispose)

    def connect(self) -> sql.Connection:
        return self._engine.connect()

    def begin(self, connection: sql.Connection, access: Access) -> None:
        if access is Access.READ:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        elif not connection.scalar(_TRY_TO_LOCK):
            _queue_for_write_lock(connection)

    def begin_writing(self, connection: sql.Connection, query: sql.Select[Any]) -> object:
        """Ask for the lock and the value together, which takes one round trip if it is free."""
        is_locked, value = connection.execute(
            _TRY_TO_LOCK.add_columns(query.scalar_subquery())
        ).one()
        if is_locked:
            return value
        _queue_for_write_lock(connection)
        return connection.scalar(query)

    def commit(self, connection: sql.Connection) -> None:
        try:
            connection.commit()
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
            raise UnreachableError(
                f"Lost {self._server} while saving, so the change may or may not have been made.",
                "When the server is back, look before you try again.",
            ) from error

    def time_of_day(self, connection: sql.Connection) -> int:
        now = connection.execute(sql.select(sql.func.clock_timestamp())).scalar_one()
        return int(now.timestamp() * 1000)

    def purge(self, connection: sql.Connection) -> None:
        """Rewrite every table. The server's write-ahead log is beyond a client's reach."""
        connection.execution_options(isolation_level="AUTOCOMMIT")
        file_of_table = sql.text("SELECT pg_relation_filenode(CAST(:name AS regclass))")
        for table in sql.inspect(connection).get_table_names():
            name = connection.dialect.identifier_preparer.quote(table)
            old_file = connection.scalar(file_of_table, {"name": name})
            # The planner's statistics hold samples of each column, which ANALYZE replaces.
            connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {name}")
            # The server only warns of a table that it skips.
            if connection.scalar(file_of_table, {"name": name}) == old_file:
                raise StorageError(
                    f"This user may not rewrite the tables of {self._server}.",
                    "Connect as the database's owner, and try again.",
                )

    def migration_backup_path(self, version: int) -> Path:
        return data_folder() / f"server-{location_digest(self._server)}.version-{version}"

    def explain(self, error: BaseException) -> StorageError:
        code = getattr(error, "sqlstate", None) or ""  # A failure to connect has none.
        reason = _reason_in(error)
        cause = f"Can't use {self._server}: {reason}."
        if code == _LOCK_TIMED_OUT:
            return StorageError(
                f"Another desk has been holding {self._server} for a minute.",
                "Close it if it is stuck, and try again.",
            )
        if code == _DISK_FULL:
            return StorageError(cause, "Free some disk space on the server, and try again.")
        if code == _DEADLOCK:
            return StorageError(cause, "Another program was changing it too. Try again.")
        if code == _NO_SUCH_TABLE:
            return StorageError(cause, "It has lost its tables. Restore a backup to an empty one.")
        if "password" in reason or "authentication" in reason:
            return PasswordError(cause, "Check the user's name and the password.")
        if "does not exist" in reason and not code:
            return StorageError(cause, "Check the address, or create it on the server.")
        if not code or code.startswith((_CONNECTION_FAILED_CLASS, _SERVER_STOPPED_CLASS)):
            return UnreachableError(cause, "Check the address, the network and the server.")
        return StorageError(cause, "Check that this user may change the database.")


class _Connector:
    """The opener of connections to one server.

    Once the server has kept it waiting in vain, it fails at once for a few seconds. Otherwise each
    step of one piece of work would wait in its turn.
    """

    def __init__(self, server: ServerAddress) -> None:
        self._server = server
        self._next_try_at = 0.0

    def connect(self) -> Any:
        """Open a connection that is set up for Clubroom, and that watches for a frozen server."""
        connection = self._open()
        connection.open_another = self._open
        connection.execute(f"SET lock_timeout = '{SECONDS_TO_WAIT}s'; {_SERVER_SETTINGS}")
        connection.commit()
        return connection

    def _open(self) -> Any:
        # The driver is an extra, which may not be installed.
        import psycopg

        from clubroom.common.db.watched_connection import WatchedConnection

        if time.monotonic() < self._next_try_at:
            raise psycopg.errors.ConnectionTimeout("connection timeout expired")
        options: dict[str, Any] = {"client_encoding": "utf8", **_CLIENT_SETTINGS}
        options.update(psycopg.conninfo.conninfo_to_dict(self._server.url))
        try:
            return WatchedConnection.connect(**options, password=self._server.password)
        except psycopg.errors.ConnectionTimeout:
            self._next_try_at = time.monotonic() + _SECONDS_BEFORE_TRYING_AGAIN
            raise


def _queue_for_write_lock(connection: sql.Connection) -> None:
    """Wait for the write lock in the server's queue, which serves writers in the order they came.

    Asking again every moment would lose our place. So this thread makes one blocking call, and a
    second thread has the server interrupt that call if the work is cancelled.
    """
    cancellation = current_cancellation()
    driver: Any = connection.connection.driver_connection

    def interrupt_if_cancelled() -> None:
        if cancellation.should_stop:
            driver.cancel_safe(timeout=_SECONDS_TO_CONNECT)

    # It repeats, because the server ignores an interruption that arrives before the call.
    interrupter = Repeater(interrupt_if_cancelled, _SECONDS_BETWEEN_CANCEL_CHECKS)
    try:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")
    except DBAPIError:
        cancellation.raise_if_cancelled()
        raise
    finally:
        # An interruption that is on its way must arrive before the connection is used again.
        interrupter.stop(seconds_to_wait=_SECONDS_TO_CONNECT)
    cancellation.raise_if_cancelled()


def _reason_in(error: BaseException) -> str:
    """Return the driver's reason, without its preamble about the host and port that it tried."""
    first_line = str(error).strip().partition("\n")[0]
    reason = first_line.rpartition("FATAL:")[2].rpartition("failed:")[2]
    return reason.strip().rstrip(".")
