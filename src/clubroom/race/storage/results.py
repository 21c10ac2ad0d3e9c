"""Prize rules, judged prizes and merged clubs in the database. Places are never stored."""

from collections.abc import Collection

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import PartsMapper, RowMapper, row_id_of
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.clubs import Club
from clubroom.race.model.results.judged_prize import JudgedPrize
from clubroom.race.model.results.prize_rules import FundraiserRule, PrizeRules
from clubroom.race.model.results.teams import TeamRule, TeamScoring
from clubroom.race.storage.club_reader import read_clubs
from clubroom.race.storage.entries.runner_reader import RunnerReader
from clubroom.race.storage.tables import (
    CLUBS,
    FUNDRAISER_RULES,
    JUDGED_PRIZES,
    MERGED_SPELLINGS,
    PRIZE_RULES,
    RUNNERS,
    TEAM_RULES,
)

# Each is both a column and an attribute of `PrizeRules`.
_PLAIN_COLUMNS = ("overall", "by_sex", "by_band", "one_each", "age_graded")


class SqlResultsRepository(SqlRepository):
    """The repository of the race's prize rules, judged prizes and merged clubs (R10)."""

    def __init__(self, transaction: Transaction, runner_reader: RunnerReader) -> None:
        super().__init__(
            transaction,
            {
                PrizeRules: RowMapper(
                    "prize list",
                    PRIZE_RULES,
                    _prize_rules_row,
                    [PartsMapper(TEAM_RULES, _team_rule_rows)],
                ),
                FundraiserRule: RowMapper("prize list", FUNDRAISER_RULES, _fundraiser_rule_row),
                JudgedPrize: RowMapper("prize", JUDGED_PRIZES, _judged_prize_row),
                Club: RowMapper("club", CLUBS, _club_row),
            },
        )
        self._runner_reader = runner_reader

    @reports_damage
    def prize_rules(self, event: Event) -> PrizeRules:
        rows = self._transaction.rows(PRIZE_RULES, PRIZE_RULES.c.event == row_id_of(event))
        if not rows:
            return PrizeRules(event)
        row = rows[0]
        team_rules = tuple(
            TeamRule(
                Sex(team.sex) if team.sex else None,
                team.prizes,
                team.size,
                TeamScoring(team.scoring),
            )
            for team in self._transaction.rows(TEAM_RULES, TEAM_RULES.c.owner == row.id)
        )
        counts = {name: getattr(row, name) for name in _PLAIN_COLUMNS}
        return PrizeRules(event, **counts, team_rules=team_rules, stamp=stamp_of(row))

    def fundraiser_rule(self) -> FundraiserRule:
        rows = self._transaction.rows(FUNDRAISER_RULES)
        if not rows:
            return FundraiserRule()
        return FundraiserRule(rows[0].prizes, stamp=stamp_of(rows[0]))

    def judged_prizes(self) -> list[JudgedPrize]:
        rows = self._transaction.rows(JUDGED_PRIZES)
        has_won = RUNNERS.c.id.in_([row.winner for row in rows if row.winner])
        winners = {row_id_of(runner): runner for runner in self._runner_reader.read(has_won)}
        return [
            JudgedPrize(row.title, winners.get(row.winner), stamp=stamp_of(row)) for row in rows
        ]

    def runners_in_costume(self) -> list[Runner]:
        return self._runner_reader.read(RUNNERS.c.costume.is_not(None))

    def clubs(self) -> list[Club]:
        return read_clubs(self._transaction)

    def runners_by_spelling(self) -> dict[str, int]:
        query = (
            sql.select(RUNNERS.c.club, sql.func.count())
            .where(RUNNERS.c.club.is_not(None))
            .group_by(RUNNERS.c.club)
            .order_by(sql.func.min(RUNNERS.c.id))
        )
        return dict(self._transaction.fetch(query))

    def note_spellings(self, spellings: Collection[str]) -> None:
        noted = sql.select(MERGED_SPELLINGS.c.runner)
        runners = sql.select(RUNNERS.c.id, RUNNERS.c.club).where(
            RUNNERS.c.club.in_(spellings), RUNNERS.c.id.not_in(noted)
        )
        statement = MERGED_SPELLINGS.insert().from_select(["runner", "spelling"], runners)
        self._transaction.connection.execute(statement)

    def give_back_spelling(self, spelling: str, club: Club) -> None:
        connection = self._transaction.connection
        query = sql.select(MERGED_SPELLINGS, RUNNERS.c.club).join_from(MERGED_SPELLINGS, RUNNERS)
        for row in self._transaction.fetch(query):
            if searchable(row.spelling) != searchable(spelling):
                continue
            if searchable(row.club or "") in club.keys:
                update = RUNNERS.update().where(RUNNERS.c.id == row.runner)
                connection.execute(
                    update.values(club=row.spelling, revision=self._transaction.revision)
                )
            connection.execute(
                MERGED_SPELLINGS.delete().where(MERGED_SPELLINGS.c.runner == row.runner)
            )


def _prize_rules_row(rules: PrizeRules) -> Row:
    return {"event": row_id_of(rules.event)} | {
        name: getattr(rules, name) for name in _PLAIN_COLUMNS
    }


def _team_rule_rows(rules: PrizeRules) -> list[Row]:
    return [
        {
            "sex": rule.sex.value if rule.sex else None,
            "prizes": rule.prizes,
            "size": rule.size,
            "scoring": rule.scoring.value,
        }
        for rule in rules.team_rules
    ]


def _fundraiser_rule_row(rule: FundraiserRule) -> Row:
    return {"prizes": rule.prizes}


def _judged_prize_row(prize: JudgedPrize) -> Row:
    return {"title": prize.title, "winner": row_id_of(prize.winner) if prize.winner else None}


def _club_row(club: Club) -> Row:
    return {"name": club.name, "other_spellings": list(club.other_spellings)}
