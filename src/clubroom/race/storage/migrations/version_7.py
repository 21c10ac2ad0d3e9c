"""Version 7: checkpoints, splits, and the flags that the referee has accepted."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    operations.create_table(
        "checkpoints",
        sql.Column("owner", sql.Integer, _owned_by("events"), primary_key=True),
        sql.Column("position", sql.Integer, primary_key=True),
        *columns(sql.Text, "name distance"),
    )
    operations.create_table(
        "splits",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        sql.Column("runner", sql.Integer, _owned_by("runners"), nullable=False),
        *columns(sql.Text, "checkpoint source"),
        sql.Column("milliseconds", sql.Integer),
    )
    operations.create_index("splits_by_runner", "splits", ["runner"])
    operations.create_index("splits_by_revision", "splits", ["revision"])
    operations.create_table(
        "accepted_flags",
        sql.Column("runner", sql.Integer, _owned_by("runners"), primary_key=True),
        sql.Column("checkpoint", sql.Text, primary_key=True),
        sql.Column("leg_milliseconds", sql.Integer),
    )


def _owned_by(table: str) -> sql.ForeignKey:
    return sql.ForeignKey(f"{table}.id", ondelete="CASCADE")
