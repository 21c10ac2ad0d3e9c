"""Reading the waves and their guns, which every gun time depends on."""

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.timing.marks import Gun
from clubroom.race.model.timing.waves import StartTimes, Wave
from clubroom.race.storage.tables import GUNS, WAVES


@reports_damage
def read_waves(transaction: Transaction) -> list[Wave]:
    """Read the rules that put runners in waves, in the order in which they apply."""
    return [
        Wave(
            name=row.name,
            race_class=RaceClass(row.race_class) if row.race_class else None,
            first=read_number(row.first) if row.first else None,
            last=read_number(row.last) if row.last else None,
            stamp=stamp_of(row),
        )
        for row in transaction.rows(WAVES)
    ]


def read_start_times(transaction: Transaction) -> StartTimes:
    """Read the waves, with the moment at which each was started."""
    guns = [Gun(row.wave, row.moment) for row in transaction.rows(GUNS)]
    return StartTimes(read_waves(transaction), guns)
