"""The steps from an empty file to today's tables. A released migration never changes."""

from typing import TYPE_CHECKING, Any
from uuid import uuid4

import sqlalchemy as sql

from clubroom.common.database import Schema

if TYPE_CHECKING:
    from alembic.operations import Operations


def some(kind: Any, names: str, nullable: bool = False, **options: Any) -> list[sql.Column[Any]]:
    return [sql.Column(name, kind, nullable=nullable, **options) for name in names.split()]


def _version_1(operations: "Operations") -> None:
    def link(name: str, table: str, **options: Any) -> sql.Column[int]:
        target = sql.ForeignKey(f"{table}.id", ondelete="CASCADE")
        return sql.Column(name, sql.Integer, target, nullable=False, **options)

    def editable(name: str, *parts: Any) -> None:
        key = sql.Column("id", sql.Integer, primary_key=True, autoincrement=False)
        operations.create_table(name, key, *some(sql.Integer, "revision"), *parts)

    def owned(name: str, owners: str, *parts: Any) -> None:
        position = sql.Column("position", sql.Integer, primary_key=True)
        operations.create_table(name, link("owner", owners, primary_key=True), position, *parts)

    changes = operations.create_table("changes", *some(sql.Integer, "revision"))
    operations.bulk_insert(changes, [{"revision": 0}])
    editable(
        "races",
        *some(sql.Text, "name bands"),
        *some(sql.Date, "date"),
        *some(sql.Integer, "minimum_age"),
    )
    editable(
        "stationery",
        *some(sql.Text, "paper finisher_wording starter_wording volunteer_wording", True),
        *some(sql.Text, "signatory declaration", True),
        *some(sql.LargeBinary, "logo", True),
    )
    editable("charities", *some(sql.Text, "name"), *some(sql.JSON, "other_spellings"))
    editable(
        "runners",
        *some(sql.Text, "prefix name race_class typed"),
        *some(sql.Integer, "digits"),
        *some(sql.Text, "sex club country email phone wave costume", True),
        *some(sql.Text, "emergency_contact emergency_phone", True),
        *some(sql.Date, "birth_date", True),
        *some(sql.Integer, "age ranking", True),
        sql.Column("charity", sql.Integer, sql.ForeignKey("charities.id")),
        sql.UniqueConstraint("prefix", "digits", name="one_runner_to_a_number"),
    )
    editable(
        "outcomes",
        link("runner", "runners"),
        *some(sql.Integer, "milliseconds chip_milliseconds", True),
        *some(sql.Text, "reason miles source", True),
        *some(sql.Integer, "sequence"),
    )
    operations.create_index("outcomes_by_runner", "outcomes", ["runner", "id"])
    editable(
        "pledges",
        link("runner", "runners"),
        *some(sql.Text, "sponsor typed"),
        *some(sql.BigInteger, "amount"),
        *some(sql.Boolean, "per_mile gift_aid"),
        *some(sql.Text, "address postcode", True),
    )
    operations.create_index("pledges_by_runner", "pledges", ["runner"])
    owned(
        "payments",
        "pledges",
        *some(sql.BigInteger, "amount"),
        *some(sql.Date, "date"),
        *some(sql.Boolean, "is_direct is_imported"),
    )
    editable(
        "handovers",
        link("charity", "charities"),
        *some(sql.BigInteger, "amount"),
        *some(sql.Date, "date"),
        *some(sql.Text, "note", True),
    )
    editable("volunteer_types", *some(sql.Text, "name"))
    editable("volunteers", *some(sql.Text, "name typed"), *some(sql.Text, "email phone", True))
    owned("roles", "volunteers", link("type", "volunteer_types"))
    editable(
        "shifts",
        link("type", "volunteer_types"),
        *some(sql.Text, "place"),
        *some(sql.DateTime, "starts ends"),
        *some(sql.Integer, "needed"),
    )
    owned("crews", "shifts", link("volunteer", "volunteers"))


def _race_day(operations: "Operations") -> None:
    def key(kind: Any, names: str) -> list[sql.Column[Any]]:
        return some(kind, names, primary_key=True, autoincrement=False)

    for table, name in (("races", "are_results_final"), ("runners", "is_checked_in")):
        operations.add_column(table, *some(sql.Boolean, name, server_default=sql.false()))
    operations.create_index("runners_by_revision", "runners", ["revision"])
    create = operations.create_table
    create(
        "waves",
        *key(sql.Integer, "id"),
        *some(sql.Integer, "revision"),
        *some(sql.Text, "name"),
        *some(sql.Text, "race_class first last", True),
    )
    usual = dict.fromkeys(("overall", "by_sex", "teams", "team_size", "fundraisers"), 3)
    usual |= {"by_band": 1, "revision": 0}
    counts = some(sql.Integer, " ".join(usual))
    rules = create("prize_rules", *key(sql.Integer, "id"), *counts, *some(sql.Boolean, "one_each"))
    operations.bulk_insert(rules, [usual | {"id": 1, "one_each": False}])
    day = create(
        "race_day",
        *some(sql.Text, "race_id"),
        *some(sql.BigInteger, "clock_correction"),
        *some(sql.Integer, "starts_revision"),
    )
    operations.bulk_insert(
        day, [{"race_id": uuid4().hex, "clock_correction": 0, "starts_revision": 0}]
    )
    once = sql.UniqueConstraint("id", name="each_change_once")
    create("log", *key(sql.Integer, "serial"), *some(sql.Text, "id change"), once)
    create("guns", *key(sql.Text, "wave"), *some(sql.BigInteger, "moment"))
    create(
        "crossings",
        *(*key(sql.Text, "prefix"), *key(sql.Integer, "digits"), *key(sql.Text, "source")),
        *some(sql.BigInteger, "moment", True),
        *some(sql.Integer, "sequence revision"),
    )


def _settled_conflicts(operations: "Operations") -> None:
    owner = sql.ForeignKey("runners.id", ondelete="CASCADE")
    runner = sql.Column("runner", sql.Integer, owner, primary_key=True, autoincrement=False)
    operations.create_table("settled_conflicts", runner, *some(sql.Text, "summary"))


SCHEMA = Schema("race", (_version_1, _race_day, _settled_conflicts))
