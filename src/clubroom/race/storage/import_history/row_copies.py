"""Copies of entities' rows, in a form that can be stored as JSON and written back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction
from clubroom.common.parsing.stored_json import of_type
from clubroom.race.storage.tables import TABLES

# Each comes after the tables that it refers to.
ENTITY_TABLES = [each for each in TABLES.sorted_tables if {"id", "revision"} <= set(each.c.keys())]


class RowCopy(NamedTuple):
    """An entity's row, and the rows of each list that it holds, such as a pledge's payments."""

    row: Row
    parts: dict[sql.Table, list[Row]]


def part_tables_of(table: sql.Table) -> list[sql.Table]:
    """List the tables of the lists that an entity holds, which are saved along with it."""
    return [
        each
        for each in TABLES.tables.values()
        if "owner" in each.c and each.c.owner.references(table.c.id)
    ]


def encoded_copies(
    transaction: Transaction, table: sql.Table, row_ids: Sequence[int]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Copy some of a table's rows as they are now, giving each one's id and its copy for JSON."""
    parts: dict[int, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for part_table in part_tables_of(table):
        for part in transaction.rows(part_table, part_table.c.owner.in_(row_ids)):
            parts[part.owner][part_table.name].append(_encoded(part))
    for row in transaction.rows(table, table.c.id.in_(row_ids)):
        yield row.id, {"row": _encoded(row), "parts": parts.get(row.id, {})}


@reports_damage
def decoded_copies(table: sql.Table, stored_copies: Sequence[object]) -> list[RowCopy]:
    """Read copies that `encoded_copies` made of a table's rows."""
    part_tables = part_tables_of(table)
    copies = []
    for stored in stored_copies:
        copy = of_type(stored, dict)
        stored_parts = of_type(copy["parts"], dict)
        parts = {
            each: [_decoded(each, part) for part in of_type(stored_parts.get(each.name, []), list)]
            for each in part_tables
        }
        copies.append(RowCopy(_decoded(table, copy["row"]), parts))
    return copies


def _encoded(row: Any) -> Row:
    """Write dates as text, and leave out the empty columns, which are most of a runner's."""
    return {
        name: value.isoformat() if isinstance(value, date) else value
        for name, value in zip(row._fields, row, strict=True)
        if value is not None
    }


def _decoded(table: sql.Table, stored: object) -> Row:
    values = of_type(stored, dict)
    row = {}
    for column in table.c:
        value = values.get(column.name)
        if value is not None and isinstance(column.type, sql.Date | sql.DateTime):
            value = column.type.python_type.fromisoformat(of_type(value, str))
        row[column.name] = value
    return row
