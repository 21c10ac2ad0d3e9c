"""The part of version 3 that is about how the board looks."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

if TYPE_CHECKING:
    from alembic.operations import Operations


def add_looks(operations: "Operations") -> None:
    """Make room for a message's own look, and for the board's logo and clock. Null is none."""
    operations.add_column("messages", sql.Column("colour", sql.Text))
    operations.add_column("messages", sql.Column("stands_still", sql.Boolean))
    operations.add_column("settings", sql.Column("show_time", sql.Boolean))
    operations.create_table(
        "logo",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("revision", sql.Integer, nullable=False),
        sql.Column("png", sql.LargeBinary, nullable=False),
    )
