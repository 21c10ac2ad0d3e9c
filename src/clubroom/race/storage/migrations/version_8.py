"""Version 8: chips, readers' inputs with their reads and damaged lines, and guns' local times."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    operations.add_column("guns", sql.Column("local_time", sql.DateTime))
    operations.create_table(
        "chips",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        *columns(sql.Text, "chip prefix"),
        *columns(sql.Integer, "digits"),
        *columns(sql.Boolean, "is_listed"),
        sql.Column("until", sql.BigInteger),
        sql.UniqueConstraint("chip", name="one_number_to_a_chip"),
    )
    operations.create_index("chips_by_number", "chips", ["digits"])
    operations.create_table(
        "reader_inputs",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        *columns(sql.Text, "point file_name"),
        *columns(sql.BigInteger, "clock_offset"),
    )
    operations.create_table(
        "chip_reads",
        sql.Column("chip", sql.Text, primary_key=True),
        sql.Column("input", sql.Integer, _link_to_inputs(), primary_key=True),
        sql.Column("time", sql.BigInteger, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        sqlite_with_rowid=False,
    )
    operations.create_index("chip_reads_by_revision", "chip_reads", ["revision"])
    operations.create_table(
        "damaged_lines",
        sql.Column("owner", sql.Integer, _link_to_inputs(), primary_key=True),
        sql.Column("position", sql.Integer, primary_key=True),
        *columns(sql.Integer, "line"),
        *columns(sql.Text, "text cause"),
    )


def _link_to_inputs() -> sql.ForeignKey:
    return sql.ForeignKey("reader_inputs.id", ondelete="CASCADE")
