"""Reading the splits that were typed or imported, for the reader of runners."""

from collections import defaultdict
from collections.abc import Mapping

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction
from clubroom.race.model.checkpoints.splits import Split
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.storage.tables import SPLITS

_QUERY = sql.select(*SPLITS.c["runner", "checkpoint", "milliseconds", "source"]).order_by(
    SPLITS.c.id
)


@reports_damage
def read_recorded_splits(
    transaction: Transaction, events_by_runner: Mapping[int, Event]
) -> dict[int, list[Split]]:
    """Read some runners' latest splits at their own events' checkpoints, by each runner's id."""
    latest = {}
    query = _QUERY.where(SPLITS.c.runner.in_(events_by_runner))
    for runner_id, key, milliseconds, source in transaction.fetch(query):
        latest[runner_id, key] = milliseconds, source

    splits = defaultdict(list)
    for (runner_id, key), (milliseconds, source) in latest.items():
        checkpoint = events_by_runner[runner_id].checkpoint_with_key(key)
        if checkpoint and milliseconds:
            splits[runner_id].append(Split(checkpoint, RaceTime(milliseconds), TimeSource(source)))
    return splits
