"""Helpers that define the desk tools' SQL tables and columns, and the types of their rows."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Column, ForeignKey, Integer, MetaData, Table, Text
from sqlalchemy.sql.schema import SchemaItem

# A row's values, by column name.
Row = dict[str, Any]
# Several rows' values, by column name. Each column has one value for each row.
Columns = dict[str, Sequence[Any]]


def revision_table(tables: MetaData) -> Table:
    """Define the table whose one row holds the database's revision.

    Every writer raises the revision first, which also makes writers take turns.
    """
    return Table("changes", tables, required_column("revision", Integer))


def entity_table(name: str, tables: MetaData, *parts: SchemaItem) -> Table:
    """Define a table of entities, with an `id` and a `revision` before the given parts.

    A row's revision is the database's as of the row's last change, so no two states share one.
    """
    key = Column("id", Integer, primary_key=True, autoincrement=False)
    return Table(name, tables, key, required_column("revision", Integer), *parts)


def required_column(name: str, kind: Any) -> Column[Any]:
    """Define a column that is never null."""
    return Column(name, kind, nullable=False)


def text_columns(*names: str) -> list[Column[str]]:
    """Define a column of optional text for each name."""
    return [Column(name, Text) for name in names]


def owner_column(name: str, table: str, is_key: bool = False) -> Column[int]:
    """Define a column that names the row of `table` that owns this row, and deletes it too."""
    link = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Integer, link, nullable=False, primary_key=is_key)
