"""Version 9: what phones send. That is sightings, waiting entries, sign-ins and actions' keys."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    operations.create_table(
        "phone_actions",
        sql.Column("action", sql.Text, primary_key=True),
        sql.Column("dropped_out", sql.Text),
    )
    operations.create_table(
        "sightings",
        sql.Column("action", sql.Text, primary_key=True),
        *columns(sql.Text, "prefix checkpoint"),
        *columns(sql.Integer, "digits revision"),
        sql.Column("moment", sql.BigInteger),
    )
    operations.create_index("sightings_by_number", "sightings", ["digits"])
    operations.create_index("sightings_by_revision", "sightings", ["revision"])
    operations.create_table(
        "waiting_entries",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        *columns(sql.Text, "name"),
        *columns(sql.Text, "sex club email phone emergency_contact emergency_phone", nullable=True),
        sql.Column("birth_date", sql.Date),
        sql.Column("event", sql.Integer, sql.ForeignKey("events.id", ondelete="SET NULL")),
        *columns(sql.DateTime, "received"),
    )
    operations.create_table(
        "sign_ins",
        sql.Column("volunteer", sql.Integer, _link_to("volunteers"), primary_key=True),
        sql.Column("shift", sql.Integer, _link_to("shifts"), primary_key=True),
        *columns(sql.DateTime, "time"),
    )


def _link_to(table: str) -> sql.ForeignKey:
    return sql.ForeignKey(f"{table}.id", ondelete="CASCADE")
