"""The steps from an empty file to today's tables. A released migration never changes."""

from typing import TYPE_CHECKING, Any

import sqlalchemy as sql

from clubroom.common.db.database import Schema

if TYPE_CHECKING:
    from alembic.operations import Operations


def _version_1(operations: "Operations") -> None:
    def some(kind: Any, names: str, nullable: bool = False) -> list[sql.Column[Any]]:
        return [sql.Column(name, kind, nullable=nullable) for name in names.split()]

    def link(name: str, **options: Any) -> sql.Column[int]:
        return sql.Column(name, sql.Integer, sql.ForeignKey(f"{name}s.id"), **options)

    def editable(name: str, *parts: Any) -> None:
        key = sql.Column("id", sql.Integer, primary_key=True, autoincrement=False)
        operations.create_table(name, key, *some(sql.Integer, "revision"), *parts)

    changes = operations.create_table("changes", *some(sql.Integer, "revision"))
    operations.bulk_insert(changes, [{"revision": 0}])
    editable(
        "settings",
        *some(sql.Text, "name idle_text board colour shut_on"),
        *some(sql.Integer, "price usual_cost speed monitor"),
    )
    editable(
        "clients",
        *some(sql.Text, "client_id folded_id name address phone"),
        sql.UniqueConstraint("folded_id", name="one_client_to_an_id"),
    )
    editable(
        "messages",
        link("client"),
        *some(sql.Text, "text"),
        *some(sql.Integer, "days_left days_used cost"),
        *some(sql.Date, "start"),
        *some(sql.Date, "last_date ended", True),
        *some(sql.Text, "cause", True),
    )
    operations.create_index("messages_by_ending", "messages", ["ended"])
    editable(
        "ledger",
        link("client"),
        link("message"),
        *some(sql.Date, "day"),
        *some(sql.Text, "kind"),
        *some(sql.Integer, "units"),
        *some(sql.BigInteger, "money"),
        *some(sql.Text, "note", True),
    )
    operations.create_index("ledger_by_client", "ledger", ["client", "units"])
    editable("closings", *some(sql.Date, "day"), *some(sql.Boolean, "is_shut is_reversed"))
    editable("holidays", *some(sql.Date, "first_day last_day"), *some(sql.Text, "name", True))
    operations.create_table(
        "showings",
        sql.Column("day", sql.Date, primary_key=True),
        link("message", primary_key=True),
        *some(sql.Integer, "times cost"),
        *some(sql.Text, "text"),
    )


SCHEMA = Schema("sign", (_version_1,))
