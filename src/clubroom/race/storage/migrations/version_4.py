"""Version 4: which finish line this is, the numbers given out, and what has been settled."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    for column in (
        *columns(sql.Text, "lineage home", nullable=True),
        *columns(sql.JSON, "replacements", nullable=True),
        *columns(sql.Integer, "highest_number_given", server_default="0"),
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
