"""Reading the events, which both the race and its runners refer to."""

from collections import defaultdict

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.entries.numbers import read_number_span
from clubroom.race.model.events.categories import read_categories
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.events.event import Event, PlacedBy
from clubroom.race.storage.tables import CHECKPOINTS, EVENTS


@reports_damage
def read_events(transaction: Transaction) -> dict[int, Event]:
    """Read every event in the order in which they were added, by the id of its row."""
    checkpoints = defaultdict(list)
    for row in transaction.rows(CHECKPOINTS):
        checkpoints[row.owner].append(Checkpoint(row.name, read_distance(row.distance)))
    return {
        row.id: Event(
            name=row.name,
            distance=read_distance(row.distance),
            categories=read_categories(row.categories),
            minimum_age=row.minimum_age,
            numbers=read_number_span(row.numbers) if row.numbers else None,
            placed_by=PlacedBy(row.placed_by),
            code=row.code,
            checkpoints=tuple(checkpoints[row.id]),
            stamp=stamp_of(row),
        )
        for row in transaction.rows(EVENTS)
    }
