"""Who can play (T2), and on what terms two of them meet (T3)."""

from dataclasses import dataclass
from enum import Enum, auto

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.tictactoe.model.levels import Level


@dataclass(frozen=True)
class Person:
    name: PlayerName

    def __str__(self) -> str:
        return str(self.name)


@dataclass(frozen=True)
class Computer:
    """The computer at one level. Each level is an opponent of its own on the scoreboard."""

    level: Level

    def __str__(self) -> str:
        return f"Computer ({self.level.name})"


Player = Person | Computer


class SameNameError(ClubroomError):
    pass


class Starter(Enum):
    """Who makes the first move of each game (T3)."""

    TAKE_TURNS = auto()
    HOST = auto()
    OPPONENT = auto()


@dataclass(frozen=True)
class Match:
    """A person, who set it up, against another or the computer (T2), for any number of games."""

    host: Person
    opponent: Player
    starter: Starter = Starter.TAKE_TURNS

    def __post_init__(self) -> None:
        if self.host == self.opponent:
            raise SameNameError(
                "Both players have the same name.", "Add an initial to tell them apart."
            )

    @property
    def players(self) -> tuple[Player, Player]:
        return self.host, self.opponent

    def order(self, games_played: int) -> tuple[Player, Player]:
        """The players of the next game, X first (T3)."""
        if self.starter is Starter.OPPONENT or (
            self.starter is Starter.TAKE_TURNS and games_played % 2
        ):
            return self.opponent, self.host
        return self.host, self.opponent
