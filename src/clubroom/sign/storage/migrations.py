"""The steps from an empty database to today's tables. What a released one does never changes."""

from typing import TYPE_CHECKING, Any

import sqlalchemy as sql

from clubroom.common.db.database import Schema
from clubroom.sign.storage.version_1_refunds import find_refunds
from clubroom.sign.storage.version_3_looks import add_looks
from clubroom.sign.storage.version_3_receipts import keep_receipts
from clubroom.sign.storage.version_3_schedules import add_schedules

if TYPE_CHECKING:
    from alembic.operations import Operations


def _create_tables(operations: "Operations") -> None:
    """Version 1: the settings, clients, messages, ledger, closings, holidays and showings."""

    def create_entity_table(name: str, *parts: Any) -> None:
        key = sql.Column("id", sql.Integer, primary_key=True, autoincrement=False)
        operations.create_table(name, key, *_required(sql.Integer, "revision"), *parts)

    changes = operations.create_table("changes", *_required(sql.Integer, "revision"))
    operations.bulk_insert(changes, [{"revision": 0}])
    create_entity_table(
        "settings",
        *_required(sql.Text, "name", "idle_text", "board", "colour", "shut_on"),
        *_required(sql.Integer, "price", "usual_cost", "speed", "monitor"),
    )
    create_entity_table(
        "clients",
        *_required(sql.Text, "client_id", "folded_id", "name", "address", "phone"),
        sql.UniqueConstraint("folded_id", name="one_client_to_an_id"),
    )
    create_entity_table(
        "messages",
        sql.Column("client", sql.Integer, sql.ForeignKey("clients.id")),
        *_required(sql.Text, "text"),
        *_required(sql.Integer, "days_left", "days_used", "cost"),
        *_required(sql.Date, "start"),
        sql.Column("last_date", sql.Date),
        sql.Column("ended", sql.Date),
        sql.Column("cause", sql.Text),
    )
    operations.create_index("messages_by_ending", "messages", ["ended"])
    create_entity_table(
        "ledger",
        sql.Column("client", sql.Integer, sql.ForeignKey("clients.id")),
        sql.Column("message", sql.Integer, sql.ForeignKey("messages.id")),
        *_required(sql.Date, "day"),
        *_required(sql.Text, "kind"),
        *_required(sql.Integer, "units"),
        *_required(sql.BigInteger, "money"),
        sql.Column("note", sql.Text),
    )
    operations.create_index("ledger_by_client", "ledger", ["client", "units"])
    create_entity_table(
        "closings", *_required(sql.Date, "day"), *_required(sql.Boolean, "is_shut", "is_reversed")
    )
    create_entity_table(
        "holidays", *_required(sql.Date, "first_day", "last_day"), sql.Column("name", sql.Text)
    )
    operations.create_table(
        "showings",
        sql.Column("day", sql.Date, primary_key=True),
        sql.Column("message", sql.Integer, sql.ForeignKey("messages.id"), primary_key=True),
        *_required(sql.Integer, "times", "cost"),
        *_required(sql.Text, "text"),
    )


def _link_refunds_to_charges(operations: "Operations") -> None:
    """Version 2: each refund refers to its charge, which version 1 named only in a note."""
    refunds = operations.create_table(
        "refunds",
        sql.Column(
            "charge",
            sql.Integer,
            sql.ForeignKey("ledger.id"),
            primary_key=True,
            autoincrement=False,
        ),
        sql.Column("correction", sql.Integer, sql.ForeignKey("ledger.id"), nullable=False),
    )
    corrections_by_charge = find_refunds(operations.get_bind())
    operations.bulk_insert(
        refunds,
        [
            {"charge": charge, "correction": correction}
            for charge, correction in corrections_by_charge.items()
        ],
    )


def _extend_to_version_3(operations: "Operations") -> None:
    """Version 3, a subject at a time."""
    keep_receipts(operations)
    add_schedules(operations)
    add_looks(operations)


def _required(kind: Any, *names: str) -> list[sql.Column[Any]]:
    return [sql.Column(name, kind, nullable=False) for name in names]


SCHEMA = Schema("sign", (_create_tables, _link_refunds_to_charges, _extend_to_version_3))
