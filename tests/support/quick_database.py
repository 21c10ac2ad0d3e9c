"""A database file for tests that make many thousands of transactions, all on one thread."""

import sqlalchemy as sql

from clubroom.common.db.database import Database
from clubroom.common.db.sqlite import SqliteFile


class QuickFile(SqliteFile):
    """An SQLite file that keeps its connections open, and has nobody to wait for."""

    def __init__(self, path):
        super().__init__(path)
        self._engine = sql.create_engine(
            "sqlite://", creator=self._connect, poolclass=sql.QueuePool
        )

    def connect(self):
        return self._engine.connect()

    def begin(self, connection, _access):
        connection.connection.execute("BEGIN")

    def commit(self, connection):
        connection.connection.execute("COMMIT")

    def close(self):
        self._engine.dispose()

    def _connect(self):
        connection = super()._connect()
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF")
        return connection


class QuickDatabase(Database):
    """A database in a `QuickFile`."""

    def __init__(self, path, schema):
        super().__init__(path, schema)
        self._backend = self.file = QuickFile(path)
