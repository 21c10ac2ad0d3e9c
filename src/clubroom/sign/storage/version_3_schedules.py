"""The part of version 3 that adds weekdays and hours, and the days that the board missed."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

if TYPE_CHECKING:
    from alembic.operations import Operations


def add_schedules(operations: "Operations") -> None:
    """Add the columns and the table, with values that leave earlier books as they were."""
    operations.add_column("messages", sql.Column("schedule", sql.Text))
    for name, usual in (("opening_hours", ""), ("out_of_hours", "idle"), ("charge_for", "booked")):
        column = sql.Column(name, sql.Text, nullable=False, server_default=usual)
        operations.add_column("settings", column)
    operations.add_column(
        "closings",
        sql.Column("was_board_off", sql.Boolean, nullable=False, server_default=sql.false()),
    )
    operations.create_table(
        "missed_days",
        sql.Column("closing", sql.Integer, sql.ForeignKey("closings.id"), primary_key=True),
        sql.Column("message", sql.Integer, sql.ForeignKey("messages.id"), primary_key=True),
        sql.Column("text", sql.Text, nullable=False),
    )
