"""Reading phones' sightings, for the reader of runners."""

from collections import defaultdict
from collections.abc import Collection

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction
from clubroom.race.model.phones.sightings import Sighting
from clubroom.race.storage.tables import RUNNERS, SIGHTINGS

IS_OF_RUNNER = sql.and_(
    SIGHTINGS.c.digits == RUNNERS.c.digits, SIGHTINGS.c.prefix == RUNNERS.c.prefix
)
_QUERY = sql.select(RUNNERS.c.id, *SIGHTINGS.c["checkpoint", "moment"]).where(
    IS_OF_RUNNER, SIGHTINGS.c.moment.is_not(None)
)


@reports_damage
def read_sightings(
    transaction: Transaction, runner_ids: Collection[int]
) -> dict[int, list[Sighting]]:
    """Read the sightings of the numbers that some runners wear, by each runner's id."""
    sightings = defaultdict(list)
    for runner_id, key, moment in transaction.fetch(_QUERY.where(RUNNERS.c.id.in_(runner_ids))):
        sightings[runner_id].append(Sighting(key, moment))
    return sightings


def has_sightings_since(revision: int) -> sql.ColumnElement[bool]:
    """Make the condition that a runner's number may have been sighted, or unsighted, since."""
    return RUNNERS.c.digits.in_(
        sql.select(SIGHTINGS.c.digits).where(SIGHTINGS.c.revision > revision)
    )
