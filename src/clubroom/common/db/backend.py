"""What `Database` needs from the kind of database that it runs on."""

from enum import Enum, auto
from pathlib import Path
from typing import Any, Protocol

import sqlalchemy as sql

from clubroom.common.domain.errors import StorageError

# How long a transaction waits for a busy database. The messages call it "a minute".
SECONDS_TO_WAIT = 60


class Access(Enum):
    """What a transaction is going to do. Migrating is writing that changes the tables too."""

    READ = auto()
    WRITE = auto()
    MIGRATE = auto()


class Backend(Protocol):
    """One kind of database: everything that differs between SQLite and PostgreSQL.

    Its methods may raise the driver's own errors, which `Database` passes to `explain`.
    """

    @property
    def remedy_for_damage(self) -> str:
        """What to advise a user whose database is damaged."""

    def connect(self) -> sql.Connection:
        """Open a connection, which the caller closes."""

    def begin(self, connection: sql.Connection, access: Access) -> None:
        """Start a transaction that sees one state of the database throughout.

        Writers take turns: each waits here for the write lock, for up to `SECONDS_TO_WAIT`.
        A wait soon ends in CancelledError if the thread's work is cancelled.
        """

    def begin_writing(self, connection: sql.Connection, query: sql.Select[Any]) -> object:
        """Begin a transaction that writes, and return the one value that a query then gives."""

    def commit(self, connection: sql.Connection) -> None:
        """Commit a transaction that writes. If that must wait, Cancel ends the wait likewise."""

    def time_of_day(self, connection: sql.Connection) -> int:
        """Read the clock of the database's computer, in milliseconds since 1970."""

    def purge(self, connection: sql.Connection) -> None:
        """Write the database afresh, without what was deleted. No transaction may be open."""

    def migration_backup_path(self, version: int) -> Path:
        """Return where the database is backed up before it is migrated from this version."""

    def explain(self, error: BaseException) -> StorageError:
        """Turn an error of the driver or the system into one that a user can act on."""
