"""Version 3: which conflicts between times have been settled."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    owner = sql.ForeignKey("runners.id", ondelete="CASCADE")
    runner = sql.Column("runner", sql.Integer, owner, primary_key=True, autoincrement=False)
    operations.create_table("settled_conflicts", runner, *columns(sql.Text, "summary"))
