"""Version 10: the names that checkpoints had before they were renamed."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    link = sql.ForeignKey("events.id", ondelete="CASCADE")
    operations.create_table(
        "former_checkpoint_names",
        sql.Column("event", sql.Integer, link, primary_key=True),
        sql.Column("former_key", sql.Text, primary_key=True),
        *columns(sql.Text, "former_name checkpoint"),
    )
