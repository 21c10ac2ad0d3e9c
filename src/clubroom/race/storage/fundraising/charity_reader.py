"""Reading the charities, which both runners and handovers refer to."""

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.parsing.stored_json import of_type
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.storage.tables import CHARITIES


@reports_damage
def read_charities(transaction: Transaction) -> dict[int, Charity]:
    """Read every charity, by the id of its row."""
    charities = {}
    for row in transaction.rows(CHARITIES):
        spellings = tuple(of_type(each, str) for each in of_type(row.other_spellings, list))
        charities[row.id] = Charity(row.name, spellings, stamp=stamp_of(row))
    return charities
