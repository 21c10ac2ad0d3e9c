"""The prize rules in the database. Places and winners are worked out afresh, and never stored."""

from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import Row, RowMapper
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.race.model.results.prizes import PrizeRules
from clubroom.race.storage.tables import PRIZE_RULES

# Each is both a column and an attribute of `PrizeRules`.
_RULES = ("overall", "by_sex", "by_band", "one_each", "teams", "team_size", "fundraisers")


class SqlResultsRepository(SqlRepository):
    """The repository of the race's prize rules (R10)."""

    def __init__(self, transaction: Transaction) -> None:
        mapper = RowMapper("prize list", PRIZE_RULES, _prize_rules_row)
        super().__init__(transaction, {PrizeRules: mapper})

    def prize_rules(self) -> PrizeRules:
        row = self._transaction.only_row(PRIZE_RULES)
        return PrizeRules(**{name: getattr(row, name) for name in _RULES}, stamp=stamp_of(row))


def _prize_rules_row(rules: PrizeRules) -> Row:
    return {name: getattr(rules, name) for name in _RULES}
