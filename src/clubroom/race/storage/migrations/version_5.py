"""Version 5: several events, and all that goes with a whole morning's races."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    _add_events(operations)
    _add_extra_columns(operations)
    _add_availability(operations)


def _add_events(operations: "Operations") -> None:
    """Make a stored race's age rules those of one event, Marathon, and put every runner in it."""
    operations.create_table(
        "events",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision minimum_age"),
        *columns(sql.Text, "name distance categories placed_by"),
        *columns(sql.Text, "numbers", nullable=True),
    )
    operations.execute(
        "INSERT INTO events (id, revision, minimum_age, name, distance, categories, placed_by) "
        "SELECT 1, revision, minimum_age, 'Marathon', 'marathon', bands, 'gun' FROM races"
    )
    with operations.batch_alter_table("races") as races:
        races.drop_column("bands")
        races.drop_column("minimum_age")

    # Alembic would rebuild the whole table to add a reference on SQLite.
    operations.execute("ALTER TABLE runners ADD COLUMN event INTEGER REFERENCES events (id)")
    operations.execute("UPDATE runners SET event = 1")
    operations.add_column("runners", sql.Column("category", sql.Text))
    operations.create_table(
        "lost_numbers",
        *columns(sql.Text, "prefix", primary_key=True),
        *columns(sql.Integer, "digits", primary_key=True, autoincrement=False),
    )


def _add_extra_columns(operations: "Operations") -> None:
    operations.add_column("runners", sql.Column("extra", sql.JSON))
    operations.create_table(
        "extra_columns",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        *columns(sql.Text, "heading"),
        *columns(sql.Boolean, "is_medical"),
    )


def _add_availability(operations: "Operations") -> None:
    volunteer = sql.ForeignKey("volunteers.id", ondelete="CASCADE")
    operations.create_table(
        "availability",
        sql.Column("owner", sql.Integer, volunteer, primary_key=True, autoincrement=False),
        sql.Column("position", sql.Integer, primary_key=True),
        *columns(sql.DateTime, "starts ends"),
    )
