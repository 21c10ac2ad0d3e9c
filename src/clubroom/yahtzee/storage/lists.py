"""The lists of stored games, as rows from queries."""

import json
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import Any

from sqlalchemy import Select, Text, exists, func, select, type_coerce

from clubroom.common.db.database import Database
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import printable, searchable
from clubroom.yahtzee.controller.ports import (
    Average,
    GameList,
    GameSummary,
    HighScore,
    NoSuchGameError,
    PlayerResult,
)
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.storage.games import SIGNS_OF_DAMAGE
from clubroom.yahtzee.storage.schema import GAMES, PLAYERS

Query = Select[*tuple[Any, ...]]


class SqlGameLists:
    """The compact (Y5) and the full list (Y6), and the high scores."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def summaries(
        self, finished: bool, search: str, skip: int = 0, limit: int | None = None
    ) -> GameList:
        games = select(GAMES.c.number).where(GAMES.c.is_finished == finished)
        if wanted := searchable(search):
            named = PLAYERS.c.searchable_name.contains(wanted, autoescape=True)
            games = games.where(exists().where(PLAYERS.c.game == GAMES.c.number, named))
        return self._list(games.order_by(GAMES.c.recency.desc()).offset(skip).limit(limit))

    def summary(self, number: int) -> GameSummary:
        found = self._list(select(GAMES.c.number).where(GAMES.c.number == number))
        if found.warnings:
            raise StorageError(found.warnings[0], "It is left untouched.")
        if not found.games:
            raise NoSuchGameError(number)
        return found.games[0]

    def high_scores(self, rules: RuleSet, limit: int) -> list[HighScore]:
        results = _fair_results(rules, PLAYERS.c.name, PLAYERS.c.total, GAMES.c.date)
        best = results.where(PLAYERS.c.level.is_(None)).order_by(PLAYERS.c.total.desc(), "recency")
        with self._database.reading() as connection:
            return [HighScore(*row) for row in connection.execute(best.limit(limit))]

    def averages(self, rules: RuleSet) -> list[Average]:
        mean = func.avg(PLAYERS.c.total)
        columns = (func.min(PLAYERS.c.name), func.count(), mean, func.max(PLAYERS.c.total))
        by_player = _fair_results(rules, *columns).group_by(PLAYERS.c.name_key, PLAYERS.c.level)
        with self._database.reading() as connection:
            return [Average(*row) for row in connection.execute(by_player.order_by(mean.desc()))]

    def delete(self, number: int) -> None:
        with self._database.writing() as connection:
            if not connection.execute(GAMES.delete().where(GAMES.c.number == number)).rowcount:
                raise NoSuchGameError(number)

    def _list(self, numbers: Query) -> GameList:
        # Read as text, so that one spoilt value costs its own game and not the whole list.
        raw = [type_coerce(each, Text).label(each.name) for each in (GAMES.c.date, PLAYERS.c.sheet)]
        query = (
            select(*GAMES.c["number", "rules", "is_finished"], *raw)
            .add_columns(*PLAYERS.c["name", "level", "total", "is_assisted"])
            .join_from(GAMES, PLAYERS)
            .where(GAMES.c.number.in_(numbers.correlate(None)))
            .order_by(GAMES.c.recency.desc(), GAMES.c.number, PLAYERS.c.seat)
        )
        games, warnings = [], []
        with self._database.reading() as connection:
            for number, rows in groupby(connection.execute(query).all(), lambda row: row.number):
                try:
                    games.append(_summary(list(rows)))
                except SIGNS_OF_DAMAGE:
                    warnings.append(f"Game {number} is damaged, or was saved by a newer Clubroom.")
        return GameList(games, warnings)


def _summary(rows: Sequence[Any]) -> GameSummary:
    players = [
        PlayerResult(
            printable(row.name),
            row.level,
            int(row.total),
            row.is_assisted,
            {name: int(points) for name, points in json.loads(row.sheet).items()},
        )
        for row in rows
    ]
    game = rows[0]
    when = date.fromisoformat(game.date)
    return GameSummary(game.number, when, RULE_SETS[game.rules], game.is_finished, players)


def _fair_results(rules: RuleSet, *columns: Any) -> Query:
    is_undamaged = (
        func.date(GAMES.c.date) == GAMES.c.date,
        func.typeof(PLAYERS.c.total) == "integer",
        func.typeof(PLAYERS.c.name) == "text",
    )
    results = select(*columns).join_from(GAMES, PLAYERS).where(*is_undamaged)
    return results.where(GAMES.c.is_finished, GAMES.c.rules == rules.name, ~PLAYERS.c.is_assisted)
