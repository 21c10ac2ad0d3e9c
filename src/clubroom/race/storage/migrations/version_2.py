"""Version 2: check-in, waves, prizes, the race clock and the finish line's log."""

from typing import TYPE_CHECKING, Any
from uuid import uuid4

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:

    def key(kind: Any, names: str) -> list[sql.Column[Any]]:
        return columns(kind, names, primary_key=True, autoincrement=False)

    for table, name in (("races", "are_results_final"), ("runners", "is_checked_in")):
        operations.add_column(table, *columns(sql.Boolean, name, server_default=sql.false()))
    operations.create_index("runners_by_revision", "runners", ["revision"])
    create = operations.create_table
    create(
        "waves",
        *key(sql.Integer, "id"),
        *columns(sql.Integer, "revision"),
        *columns(sql.Text, "name"),
        *columns(sql.Text, "race_class first last", nullable=True),
    )
    usual = dict.fromkeys(("overall", "by_sex", "teams", "team_size", "fundraisers"), 3)
    usual |= {"by_band": 1, "revision": 0}
    counts = columns(sql.Integer, " ".join(usual))
    rules = create(
        "prize_rules", *key(sql.Integer, "id"), *counts, *columns(sql.Boolean, "one_each")
    )
    operations.bulk_insert(rules, [usual | {"id": 1, "one_each": False}])
    day = create(
        "race_day",
        *columns(sql.Text, "race_id"),
        *columns(sql.BigInteger, "clock_correction"),
        *columns(sql.Integer, "starts_revision"),
    )
    operations.bulk_insert(
        day, [{"race_id": uuid4().hex, "clock_correction": 0, "starts_revision": 0}]
    )
    once = sql.UniqueConstraint("id", name="each_change_once")
    create("log", *key(sql.Integer, "serial"), *columns(sql.Text, "id change"), once)
    create("guns", *key(sql.Text, "wave"), *columns(sql.BigInteger, "moment"))
    create(
        "crossings",
        *(*key(sql.Text, "prefix"), *key(sql.Integer, "digits"), *key(sql.Text, "source")),
        *columns(sql.BigInteger, "moment", nullable=True),
        *columns(sql.Integer, "sequence revision"),
    )
