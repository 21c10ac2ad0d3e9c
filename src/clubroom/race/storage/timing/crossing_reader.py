"""Reading when numbers crossed the finish line, for the reader of runners."""

from collections import defaultdict
from collections.abc import Collection

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.timing.marks import Crossing
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.storage.tables import CROSSINGS, RUNNERS

IS_THE_RUNNERS_CROSSING = sql.and_(
    RUNNERS.c.prefix == CROSSINGS.c.prefix, RUNNERS.c.digits == CROSSINGS.c.digits
)
_QUERY = sql.select(*CROSSINGS.c["prefix", "digits", "source", "moment", "sequence"]).where(
    IS_THE_RUNNERS_CROSSING, CROSSINGS.c.moment.is_not(None)
)


@reports_damage
def read_crossings(
    transaction: Transaction, runner_ids: Collection[int]
) -> dict[RaceNumber, list[Crossing]]:
    """Read the crossings of the numbers that some runners wear."""
    crossings = defaultdict(list)
    query = _QUERY.where(RUNNERS.c.id.in_(runner_ids))
    for prefix, digits, source, moment, row in transaction.fetch(query):
        number = RaceNumber(prefix, digits)
        crossings[number].append(Crossing(number, TimeSource(source), moment, row))
    return crossings


def has_crossing(condition: sql.ColumnElement[bool]) -> sql.ColumnElement[bool]:
    """Make the condition that a runner's number has a crossing which meets this one."""
    numbers = sql.select(CROSSINGS.c.prefix, CROSSINGS.c.digits).where(condition)
    return sql.tuple_(RUNNERS.c.prefix, RUNNERS.c.digits).in_(numbers)
