"""Version 6: online donations, Gift Aid claims, and what is remembered of imports."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    operations.add_column("pledges", sql.Column("online_reference", sql.Text))
    operations.add_column("payments", sql.Column("claimed_on", sql.Date))
    operations.create_table(
        "file_shapes",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        *columns(sql.Text, "shape"),
        *columns(sql.JSON, "columns meanings"),
    )
    operations.create_table(
        "imports",
        sql.Column("revision", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Text, "kind file_name"),
        *columns(sql.JSON, "ids_before ids_after"),
    )
    operations.create_table(
        "replaced_rows",
        sql.Column(
            "import_revision",
            sql.Integer,
            sql.ForeignKey("imports.revision", ondelete="CASCADE"),
            primary_key=True,
        ),
        sql.Column("table_name", sql.Text, primary_key=True),
        sql.Column("row_id", sql.Integer, primary_key=True),
        *columns(sql.JSON, "contents"),
    )
