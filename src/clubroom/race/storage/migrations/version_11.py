"""Version 11: raw reads are kept input by input, so that a new file's go at the table's end."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    link_to_inputs = sql.ForeignKey("reader_inputs.id", ondelete="CASCADE")
    operations.create_table(
        "raw_reads",
        sql.Column("input", sql.Integer, link_to_inputs, primary_key=True),
        sql.Column("chip", sql.Text, primary_key=True),
        sql.Column("time", sql.BigInteger, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        sqlite_with_rowid=False,
    )
    operations.execute("INSERT INTO raw_reads SELECT input, chip, time, revision FROM chip_reads")
    operations.drop_table("chip_reads")
