"""A short way to declare columns in a migration."""

from typing import Any

import sqlalchemy as sql


def columns(kind: Any, names: str, nullable: bool = False, **options: Any) -> list[sql.Column[Any]]:
    """Make a column of one type for each of the names, which have spaces between them."""
    return [sql.Column(name, kind, nullable=nullable, **options) for name in names.split()]
