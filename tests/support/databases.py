"""Looking into either kind of database, behind Clubroom's back."""

from contextlib import contextmanager

import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext


@contextmanager
def connected(location):
    url = location.replace("://", "+psycopg://") if "://" in location else f"sqlite:///{location}"
    with sql.create_engine(url, poolclass=sql.NullPool).begin() as connection:
        yield connection


class CompiledStatements(dict):
    """A cache that all engines of one kind can share, where SQLAlchemy has one for each.

    The tests open thousands of databases, and would compile the same statements for every one.
    """

    def get(self, key):
        return super().get(_for_any_engine(key))

    def __setitem__(self, key, statement):
        super().__setitem__(_for_any_engine(key), statement)


def _for_any_engine(key):
    dialect, *statement = key
    return dialect.name, *statement


def execute(location, statement):
    with connected(location) as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


def differences(location, tables):
    """Between the tables that are there and those that the code expects."""
    with connected(location) as connection:
        found = compare_metadata(MigrationContext.configure(connection), tables)
    return [each for each in found if getattr(each[-1], "name", None) != "clubroom_schema"]
