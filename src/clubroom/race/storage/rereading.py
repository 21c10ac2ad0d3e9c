"""Telling every desk that the runners which it holds in memory are out of date."""

from clubroom.common.db.transaction import Transaction
from clubroom.race.storage.tables import RACE_DAY


def make_desks_reread_runners(transaction: Transaction) -> None:
    """Mark a change that may move anyone's time, though it gives no runner's row a new revision."""
    transaction.connection.execute(RACE_DAY.update().values(starts_revision=transaction.revision))
