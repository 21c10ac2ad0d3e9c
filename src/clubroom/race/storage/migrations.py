"""The steps from an empty file to today's tables. A released migration never changes."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any
from uuid import uuid4

import sqlalchemy as sql

from clubroom.common.db.database import Schema

if TYPE_CHECKING:
    from alembic.operations import Operations


def _columns(
    kind: Any, names: str, nullable: bool = False, **options: Any
) -> list[sql.Column[Any]]:
    """Make a column of one type for each of the names, which have spaces between them."""
    return [sql.Column(name, kind, nullable=nullable, **options) for name in names.split()]


def _create_tables(operations: "Operations") -> None:
    """Version 1: entries, times, sponsorship and volunteers."""

    def link(name: str, table: str, **options: Any) -> sql.Column[int]:
        target = sql.ForeignKey(f"{table}.id", ondelete="CASCADE")
        return sql.Column(name, sql.Integer, target, nullable=False, **options)

    def editable(name: str, *parts: Any) -> None:
        key = sql.Column("id", sql.Integer, primary_key=True, autoincrement=False)
        operations.create_table(name, key, *_columns(sql.Integer, "revision"), *parts)

    def owned(name: str, owners: str, *parts: Any) -> None:
        position = sql.Column("position", sql.Integer, primary_key=True)
        operations.create_table(name, link("owner", owners, primary_key=True), position, *parts)

    changes = operations.create_table("changes", *_columns(sql.Integer, "revision"))
    operations.bulk_insert(changes, [{"revision": 0}])
    editable(
        "races",
        *_columns(sql.Text, "name bands"),
        *_columns(sql.Date, "date"),
        *_columns(sql.Integer, "minimum_age"),
    )
    editable(
        "stationery",
        *_columns(
            sql.Text, "paper finisher_wording starter_wording volunteer_wording", nullable=True
        ),
        *_columns(sql.Text, "signatory declaration", nullable=True),
        *_columns(sql.LargeBinary, "logo", nullable=True),
    )
    editable("charities", *_columns(sql.Text, "name"), *_columns(sql.JSON, "other_spellings"))
    editable(
        "runners",
        *_columns(sql.Text, "prefix name race_class typed"),
        *_columns(sql.Integer, "digits"),
        *_columns(sql.Text, "sex club country email phone wave costume", nullable=True),
        *_columns(sql.Text, "emergency_contact emergency_phone", nullable=True),
        *_columns(sql.Date, "birth_date", nullable=True),
        *_columns(sql.Integer, "age ranking", nullable=True),
        sql.Column("charity", sql.Integer, sql.ForeignKey("charities.id")),
        sql.UniqueConstraint("prefix", "digits", name="one_runner_to_a_number"),
    )
    editable(
        "outcomes",
        link("runner", "runners"),
        *_columns(sql.Integer, "milliseconds chip_milliseconds", nullable=True),
        *_columns(sql.Text, "reason miles source", nullable=True),
        *_columns(sql.Integer, "sequence"),
    )
    operations.create_index("outcomes_by_runner", "outcomes", ["runner", "id"])
    editable(
        "pledges",
        link("runner", "runners"),
        *_columns(sql.Text, "sponsor typed"),
        *_columns(sql.BigInteger, "amount"),
        *_columns(sql.Boolean, "per_mile gift_aid"),
        *_columns(sql.Text, "address postcode", nullable=True),
    )
    operations.create_index("pledges_by_runner", "pledges", ["runner"])
    owned(
        "payments",
        "pledges",
        *_columns(sql.BigInteger, "amount"),
        *_columns(sql.Date, "date"),
        *_columns(sql.Boolean, "is_direct is_imported"),
    )
    editable(
        "handovers",
        link("charity", "charities"),
        *_columns(sql.BigInteger, "amount"),
        *_columns(sql.Date, "date"),
        *_columns(sql.Text, "note", nullable=True),
    )
    editable("volunteer_types", *_columns(sql.Text, "name"))
    editable(
        "volunteers",
        *_columns(sql.Text, "name typed"),
        *_columns(sql.Text, "email phone", nullable=True),
    )
    owned("roles", "volunteers", link("type", "volunteer_types"))
    editable(
        "shifts",
        link("type", "volunteer_types"),
        *_columns(sql.Text, "place"),
        *_columns(sql.DateTime, "starts ends"),
        *_columns(sql.Integer, "needed"),
    )
    owned("crews", "shifts", link("volunteer", "volunteers"))


def _add_race_day(operations: "Operations") -> None:
    """Version 2: check-in, waves, prizes, the race clock and the finish line's log."""

    def key(kind: Any, names: str) -> list[sql.Column[Any]]:
        return _columns(kind, names, primary_key=True, autoincrement=False)

    for table, name in (("races", "are_results_final"), ("runners", "is_checked_in")):
        operations.add_column(table, *_columns(sql.Boolean, name, server_default=sql.false()))
    operations.create_index("runners_by_revision", "runners", ["revision"])
    create = operations.create_table
    create(
        "waves",
        *key(sql.Integer, "id"),
        *_columns(sql.Integer, "revision"),
        *_columns(sql.Text, "name"),
        *_columns(sql.Text, "race_class first last", nullable=True),
    )
    usual = dict.fromkeys(("overall", "by_sex", "teams", "team_size", "fundraisers"), 3)
    usual |= {"by_band": 1, "revision": 0}
    counts = _columns(sql.Integer, " ".join(usual))
    rules = create(
        "prize_rules", *key(sql.Integer, "id"), *counts, *_columns(sql.Boolean, "one_each")
    )
    operations.bulk_insert(rules, [usual | {"id": 1, "one_each": False}])
    day = create(
        "race_day",
        *_columns(sql.Text, "race_id"),
        *_columns(sql.BigInteger, "clock_correction"),
        *_columns(sql.Integer, "starts_revision"),
    )
    operations.bulk_insert(
        day, [{"race_id": uuid4().hex, "clock_correction": 0, "starts_revision": 0}]
    )
    once = sql.UniqueConstraint("id", name="each_change_once")
    create("log", *key(sql.Integer, "serial"), *_columns(sql.Text, "id change"), once)
    create("guns", *key(sql.Text, "wave"), *_columns(sql.BigInteger, "moment"))
    create(
        "crossings",
        *(*key(sql.Text, "prefix"), *key(sql.Integer, "digits"), *key(sql.Text, "source")),
        *_columns(sql.BigInteger, "moment", nullable=True),
        *_columns(sql.Integer, "sequence revision"),
    )


def _add_settled_conflicts(operations: "Operations") -> None:
    """Version 3: which conflicts between times have been settled."""
    owner = sql.ForeignKey("runners.id", ondelete="CASCADE")
    runner = sql.Column("runner", sql.Integer, owner, primary_key=True, autoincrement=False)
    operations.create_table("settled_conflicts", runner, *_columns(sql.Text, "summary"))


def _add_lineage(operations: "Operations") -> None:
    """Version 4: which finish line this is, the numbers given out, and what has been settled."""
    for column in (
        *_columns(sql.Text, "lineage home", nullable=True),
        *_columns(sql.JSON, "replacements", nullable=True),
        *_columns(sql.Integer, "highest_number_given", server_default="0"),
    ):
        operations.add_column("race_day", column)
    _store_settled_results(operations)


def _store_settled_results(operations: "Operations") -> None:
    """Store a row for each source in a settled conflict, in place of a sentence about all."""
    owner = sql.ForeignKey("runners.id", ondelete="CASCADE")
    table = operations.create_table(
        "settled_results",
        sql.Column("runner", sql.Integer, owner, primary_key=True, autoincrement=False),
        sql.Column("source", sql.Text, primary_key=True),
        sql.Column("milliseconds", sql.Integer),
        sql.Column("reason", sql.Text),
    )
    summaries = operations.get_bind().execute(
        sql.text("SELECT runner, summary FROM settled_conflicts")
    )
    rows = [
        {"runner": runner, **result}
        for runner, summary in summaries.all()
        for result in _results_in_summary(summary)
    ]
    operations.bulk_insert(table, rows)
    operations.drop_table("settled_conflicts")


def _results_in_summary(summary: str) -> Iterator[dict[str, object]]:
    """Read version 3's summary of a conflict, such as `imported 3:45:12.5; typed DNF`."""
    reasons = {"DNS": "did not start", "DNF": "did not finish", "DQ": "disqualified"}
    for source, result in re.findall(r"(\w+) (DNS|DNF|DQ|\d+:\d\d:\d\d(?:\.\d+)?)", summary):
        if result in reasons:
            yield {"source": source, "milliseconds": None, "reason": reasons[result]}
        else:
            hours, minutes, seconds = map(Decimal, result.split(":"))
            milliseconds = int((hours * 3600 + minutes * 60 + seconds) * 1000)
            yield {"source": source, "milliseconds": milliseconds, "reason": None}


SCHEMA = Schema("race", (_create_tables, _add_race_day, _add_settled_conflicts, _add_lineage))
