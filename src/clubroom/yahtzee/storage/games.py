"""The saving and reopening of whole games in the database."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NoReturn

from sqlalchemy import Connection, Row, func, select

from clubroom.common.db.database import Database
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.text import searchable
from clubroom.common.parsing.stored_json import of_type
from clubroom.yahtzee.controller.ports import NoSuchGameError, PlayedElsewhereError, SavedGame
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import PERSON, Computer, Entrant, Player, WayOfPlaying
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.steps import Step, parse_step
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.storage.schema import GAMES, PLAYERS

# A row from a query. SQLite lets any column hold any type, so readers check what they find.
StoredRow = Row[*tuple[Any, ...]]


class SqlGameStore:
    """The store of games in the database, unfinished (Y3) and finished (Y4) alike.

    It keeps a game as its log of rolls and moves, and reopens it by replaying the log. So a game
    reopens the same whatever becomes of the dice or the computers.
    """

    def __init__(
        self, database: Database, computers: Mapping[str, Computer], today: Callable[[], date]
    ) -> None:
        """`computers` has the computer for each level's name."""
        self._database = database
        self._computers = computers
        self._today = today

    def add(self, game: Game, dice: SeededDice) -> SavedGame:
        with self._database.writing() as connection:
            insert = GAMES.insert().values(
                rules=game.rules.name,
                seed=str(dice.seed),
                seed_was_chosen=dice.was_chosen,
                has_real_dice=dice.are_real,
                **self._changing_columns(connection, game),
            )
            number = connection.execute(insert.returning(GAMES.c.number)).scalar_one()
            _write_players(connection, number, game.players)
        return SavedGame(number, game, dice)

    def save(self, saved: SavedGame, game: Game) -> SavedGame:
        this_game = GAMES.c.number == saved.number
        with self._database.writing() as connection:
            stored_log = connection.scalar(select(GAMES.c.log).where(this_game))
            if stored_log is None:
                raise NoSuchGameError(saved.number)
            if stored_log != _log_text(saved.game.log):
                raise PlayedElsewhereError
            changes = self._changing_columns(connection, game)
            connection.execute(GAMES.update().where(this_game).values(changes))
            _write_players(connection, saved.number, game.players)
        return SavedGame(saved.number, game, saved.dice)

    def discard(self, saved: SavedGame) -> None:
        delete = GAMES.delete().where(
            GAMES.c.number == saved.number,
            GAMES.c.seed == str(saved.dice.seed),  # A newer game may have taken the number.
            GAMES.c.log == _log_text(saved.game.log),
        )
        with self._database.writing() as connection:
            connection.execute(delete)

    def load(self, number: int) -> SavedGame:
        game_columns = GAMES.c["rules", "seed", "seed_was_chosen", "has_real_dice", "log"]
        game_query = select(*game_columns).where(GAMES.c.number == number)
        players_query = (
            select(PLAYERS.c.name, PLAYERS.c.level)
            .where(PLAYERS.c.game == number)
            .order_by(PLAYERS.c.seat)
        )
        with self._database.reading() as connection:
            game_row = connection.execute(game_query).first()
            player_rows = connection.execute(players_query).all()
        if not game_row:
            raise NoSuchGameError(number)
        try:
            return self._replay(number, game_row, player_rows)
        except (ValueError, ClubroomError) as error:  # A spoilt value, or a step against the rules.
            raise StorageError(
                damage_warning(number), "It is left untouched, and the other games still open."
            ) from error

    def latest_unfinished(self) -> int | None:
        unfinished = select(GAMES.c.number).where(~GAMES.c.is_finished)
        with self._database.reading() as connection:
            latest = connection.scalar(unfinished.order_by(GAMES.c.recency.desc()).limit(1))
        return None if latest is None else int(latest)

    def _changing_columns(self, connection: Connection, game: Game) -> dict[str, Any]:
        """Return the values of the columns that each save writes."""
        highest_recency = connection.scalar(select(func.max(GAMES.c.recency))) or 0
        return {
            "log": _log_text(game.log),
            "is_finished": game.is_over,
            "date": self._today(),
            "recency": highest_recency + 1,
        }

    def _replay(
        self, number: int, game_row: StoredRow, player_rows: Sequence[StoredRow]
    ) -> SavedGame:
        rules = stored_rules(game_row.rules)
        seed = int(of_type(game_row.seed, str))
        dice = SeededDice(seed, game_row.seed_was_chosen, game_row.has_real_dice)
        entrants = [
            Entrant(of_type(row.name, str), self._way_of_playing(row.level)) for row in player_rows
        ]
        game = Game.new(rules, entrants, dice_known=dice.was_chosen)
        for line in of_type(game_row.log, str).splitlines():
            game = game.after(parse_step(line, rules))
        return SavedGame(number, game, dice)

    def _way_of_playing(self, stored_level: object) -> WayOfPlaying:
        if stored_level is None:
            return PERSON
        level = of_type(stored_level, str)
        if level in self._computers:
            return self._computers[level]
        # A level from a newer Clubroom. Its games can still be reviewed, though not resumed.
        return Computer(level, summary="", strategy_for=_no_strategy)


def stored_rules(name: str) -> RuleSet:
    """Return the rule set that a row names, or raise ValueError."""
    if name not in RULE_SETS:
        raise ValueError("There is no such rule set.")
    return RULE_SETS[name]


def damage_warning(number: int) -> str:
    """Return the sentence that names a game whose rows can't be read."""
    return f"Game {number} is damaged, or was saved by a newer Clubroom."


def _no_strategy(_: RuleSet) -> NoReturn:
    raise AssertionError("A game with an unknown computer is never resumed.")


def _log_text(log: Iterable[Step]) -> str:
    return "\n".join(map(str, log))


def _write_players(connection: Connection, number: int, players: Sequence[Player]) -> None:
    rows = [_player_row(number, seat, player) for seat, player in enumerate(players)]
    connection.execute(PLAYERS.delete().where(PLAYERS.c.game == number))
    connection.execute(PLAYERS.insert(), rows)


def _player_row(number: int, seat: int, player: Player) -> dict[str, Any]:
    return {
        "game": number,
        "seat": seat,
        "name": str(player.name),
        "name_key": player.name.key,
        "searchable_name": searchable(str(player.name)),
        "level": player.way_of_playing.level,
        "total": player.sheet.total,
        "is_assisted": player.is_assisted,
        "sheet": player.sheet.lines(),
    }
