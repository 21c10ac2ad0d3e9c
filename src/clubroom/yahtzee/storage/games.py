"""Saving games and reopening them."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Any

from sqlalchemy import Connection, func, select

from clubroom.common.db.database import Database
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.text import searchable
from clubroom.yahtzee.controller.ports import NoSuchGameError, PlayedElsewhereError, SavedGame
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant, seat
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.steps import Step, parse_step
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.storage.schema import GAMES, PLAYERS

# What reading a row that was tampered with can raise.
SIGNS_OF_DAMAGE = (ClubroomError, LookupError, ValueError, TypeError, AttributeError)


class SqlGameStore:
    """Keeps each game as its rolls and moves in order, unfinished (Y3) and finished (Y4) alike."""

    def __init__(self, database: Database, today: Callable[[], date]) -> None:
        self._database = database
        self._today = today

    def add(self, game: Game, dice: SeededDice) -> SavedGame:
        with self._database.writing() as connection:
            new = GAMES.insert().values(
                rules=game.rules.name,
                seed=str(dice.seed),
                seed_was_chosen=dice.was_chosen,
                has_real_dice=dice.are_real,
                **self._progress(connection, game),
            )
            number = connection.execute(new.returning(GAMES.c.number)).scalar_one()
            _write_players(connection, number, game)
        return SavedGame(number, game, dice)

    def save(self, saved: SavedGame, game: Game) -> SavedGame:
        this_game = GAMES.c.number == saved.number
        with self._database.writing() as connection:
            stored_log = connection.scalar(select(GAMES.c.log).where(this_game))
            if stored_log is None:
                raise NoSuchGameError(saved.number)
            if stored_log != _written(saved.game.log):
                raise PlayedElsewhereError
            connection.execute(
                GAMES.update().where(this_game).values(self._progress(connection, game))
            )
            _write_players(connection, saved.number, game)
        return SavedGame(saved.number, game, saved.dice)

    def load(self, number: int) -> SavedGame:
        """Replays the log, so the game reopens the same whatever becomes of dice or computers."""
        columns = (
            GAMES.c.rules,
            GAMES.c.seed,
            GAMES.c.seed_was_chosen,
            GAMES.c.has_real_dice,
            GAMES.c.log,
        )
        with self._database.reading() as connection:
            row = connection.execute(select(*columns).where(GAMES.c.number == number)).first()
            seats = select(PLAYERS.c.name, PLAYERS.c.level).where(PLAYERS.c.game == number)
            entrants = [Entrant(*each) for each in connection.execute(seats.order_by("seat"))]
        if not row:
            raise NoSuchGameError(number)
        try:
            dice = SeededDice(int(row.seed), row.seed_was_chosen, row.has_real_dice)
            rules = RULE_SETS[row.rules]
            game = Game.new(rules, seat(entrants), dice.was_chosen)
            for line in row.log.splitlines():
                game = game.after(parse_step(line, rules))
        except SIGNS_OF_DAMAGE as error:
            raise StorageError(
                f"Game {number} is damaged, or was saved by a newer Clubroom.",
                "It is left untouched, and the other games still open.",
            ) from error
        return SavedGame(number, game, dice)

    def latest_unfinished(self) -> int | None:
        unfinished = select(GAMES.c.number).where(~GAMES.c.is_finished)
        with self._database.reading() as connection:
            latest = connection.scalar(unfinished.order_by(GAMES.c.recency.desc()).limit(1))
        return None if latest is None else int(latest)

    def _progress(self, connection: Connection, game: Game) -> dict[str, Any]:
        return {
            "log": _written(game.log),
            "is_finished": game.is_over,
            "date": self._today(),
            "recency": (connection.scalar(select(func.max(GAMES.c.recency))) or 0) + 1,
        }


def _written(log: Iterable[Step]) -> str:
    return "\n".join(map(str, log))


def _write_players(connection: Connection, number: int, game: Game) -> None:
    rows = [
        {
            "game": number,
            "seat": index,
            "name": str(player),
            "name_key": player.name.key,
            "searchable_name": searchable(str(player)),
            "level": player.level,
            "total": sheet.total,
            "is_assisted": player in game.assisted,
            "sheet": sheet.lines(),
        }
        for index, (player, sheet) in enumerate(zip(game.players, game.sheets, strict=True))
    ]
    connection.execute(PLAYERS.delete().where(PLAYERS.c.game == number))
    connection.execute(PLAYERS.insert(), rows)
