"""The lists of stored games, as rows from queries."""

import json
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Select, Text, and_, case, exists, func, select, type_coerce

from clubroom.common.db.database import Database
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import printable, searchable
from clubroom.common.parsing.stored_json import of_type
from clubroom.yahtzee.controller.ports import (
    Average,
    GameList,
    GameSummary,
    HighScore,
    NoSuchGameError,
    PlayerResult,
)
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.records import HeadToHead
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.storage.games import StoredRow, damage_warning, stored_rules
from clubroom.yahtzee.storage.schema import GAMES, PLAYERS

Query = Select[*tuple[Any, ...]]


class SqlGameLists:
    """The database's queries for the compact list (Y5), the full one (Y6) and the high scores."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def summaries(
        self, finished: bool, search: str, skip: int = 0, limit: int | None = None
    ) -> GameList:
        numbers = select(GAMES.c.number).where(GAMES.c.is_finished == finished)
        wanted = searchable(search)
        if wanted:
            is_named = PLAYERS.c.searchable_name.contains(wanted, autoescape=True)
            numbers = numbers.where(exists().where(PLAYERS.c.game == GAMES.c.number, is_named))
        return self._list(numbers.order_by(GAMES.c.recency.desc()).offset(skip).limit(limit))

    def summary(self, number: int) -> GameSummary:
        found = self._list(select(GAMES.c.number).where(GAMES.c.number == number))
        if found.warnings:
            raise StorageError(found.warnings[0], "It is left untouched.")
        if not found.games:
            raise NoSuchGameError(number)
        return found.games[0]

    def high_scores(self, rules: RuleSet, limit: int) -> list[HighScore]:
        query = (
            _unassisted_results(rules)
            .add_columns(PLAYERS.c.name, PLAYERS.c.total, GAMES.c.date)
            .where(PLAYERS.c.level.is_(None))
            .order_by(PLAYERS.c.total.desc(), GAMES.c.recency)
            .limit(limit)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [HighScore(row.name, row.total, row.date) for row in rows]

    def averages(self, rules: RuleSet) -> list[Average]:
        mean = func.avg(PLAYERS.c.total).label("mean")
        query = (
            _unassisted_results(rules)
            .add_columns(
                func.min(PLAYERS.c.name).label("spelling"),  # Any one of the name's spellings.
                func.count().label("games"),
                mean,
                func.max(PLAYERS.c.total).label("best"),
            )
            .group_by(PLAYERS.c.name_key, PLAYERS.c.level)
            .order_by(mean.desc())
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [Average(row.spelling, row.games, row.mean, row.best) for row in rows]

    def head_to_head(self, players: Sequence[Player]) -> HeadToHead:
        totals = list(_totals_of_games_between(players).subquery().columns)
        counts_of_wins = []
        for own in totals:
            is_win = and_(*(own > other for other in totals if other is not own))
            counts_of_wins.append(func.count(case((is_win, 1))))
        with self._database.reading() as connection:
            games, *wins = connection.execute(select(func.count(), *counts_of_wins)).one()
        return HeadToHead(games, dict(zip(players, wins, strict=True)))

    def best_totals(self, game: Game, other_than: int) -> list[int | None]:
        bests = [func.max(case((_is_row_of(player), PLAYERS.c.total))) for player in game.players]
        query = (
            _unassisted_results(game.rules).add_columns(*bests).where(GAMES.c.number != other_than)
        )
        with self._database.reading() as connection:
            return list(connection.execute(query).one())

    def delete(self, number: int) -> None:
        with self._database.writing() as connection:
            deleted = connection.execute(GAMES.delete().where(GAMES.c.number == number))
            if not deleted.rowcount:
                raise NoSuchGameError(number)

    def _list(self, numbers: Query) -> GameList:
        """Read the games whose numbers a query selects."""
        query = (
            select(
                GAMES.c.number,
                GAMES.c.rules,
                GAMES.c.is_finished,
                PLAYERS.c.name,
                PLAYERS.c.level,
                PLAYERS.c.total,
                PLAYERS.c.is_assisted,
                # Read as text, so that one spoilt value costs its own game and not the whole list.
                type_coerce(GAMES.c.date, Text).label("date"),
                type_coerce(PLAYERS.c.sheet, Text).label("sheet"),
            )
            .join_from(GAMES, PLAYERS)
            .where(GAMES.c.number.in_(numbers.correlate(None)))
            .order_by(GAMES.c.recency.desc(), GAMES.c.number, PLAYERS.c.seat)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        games = []
        warnings = []
        for number, rows_of_game in groupby(rows, lambda row: row.number):
            try:
                games.append(_summary(list(rows_of_game)))
            except (ValueError, RecursionError):  # The latter is from JSON nested too deeply.
                warnings.append(damage_warning(number))
        return GameList(games, warnings)


def _summary(rows: Sequence[StoredRow]) -> GameSummary:
    """Make a game's summary from a row for each of its players, or raise ValueError."""
    game = rows[0]
    return GameSummary(
        number=game.number,
        date=date.fromisoformat(of_type(game.date, str)),
        rules=stored_rules(game.rules),
        is_finished=game.is_finished,
        players=[_player_result(row) for row in rows],
    )


def _player_result(row: StoredRow) -> PlayerResult:
    level = row.level
    return PlayerResult(
        name=printable(of_type(row.name, str)),
        level=None if level is None else of_type(level, str),
        total=of_type(row.total, int),
        is_assisted=row.is_assisted,
        sheet=_sheet_lines(of_type(row.sheet, str)),
    )


def _sheet_lines(stored: str) -> dict[str, int]:
    lines = of_type(json.loads(stored), dict)
    if any(type(points) is not int for points in lines.values()):
        raise ValueError("A sheet holds something other than points.")
    return lines


def _is_row_of(player: Player) -> ColumnElement[bool]:
    """Match a player by name and level, so that a person is never taken for a computer."""
    return and_(
        PLAYERS.c.name_key == player.name.key,
        PLAYERS.c.level.is_not_distinct_from(player.way_of_playing.level),
    )


def _totals_of_games_between(players: Sequence[Player]) -> Query:
    """Select a row for each finished game of just these players, with a column for each total."""
    is_undamaged = func.typeof(PLAYERS.c.total) == "integer"
    totals = [
        func.max(case((and_(_is_row_of(player), is_undamaged), PLAYERS.c.total)))
        for player in players
    ]
    unfinished = select(GAMES.c.number).where(~GAMES.c.is_finished)
    return (
        select(*totals)
        .where(PLAYERS.c.game.not_in(unfinished))
        .group_by(PLAYERS.c.game)
        .having(func.count() == len(players), *(total.is_not(None) for total in totals))
    )


def _unassisted_results(rules: RuleSet) -> Query:
    """Start a query, as yet without columns, of players' unassisted results in finished games."""
    is_undamaged = (
        func.date(GAMES.c.date) == GAMES.c.date,
        func.typeof(PLAYERS.c.total) == "integer",
        func.typeof(PLAYERS.c.name) == "text",
    )
    return (
        select()
        .join_from(GAMES, PLAYERS)
        .where(*is_undamaged)
        .where(GAMES.c.is_finished, GAMES.c.rules == rules.name, ~PLAYERS.c.is_assisted)
    )
