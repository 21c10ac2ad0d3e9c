"""Who can play (T2), and on what terms two of them meet (T3)."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.tictactoe.model.levels import Level


class Player(ABC):
    """One side of a game: a person or the computer (T2). Players are values, compared as such."""

    @abstractmethod
    def __str__(self) -> str:
        """Give the name that the scoreboard shows."""


@dataclass(frozen=True)
class Person(Player):
    """A human player. Two with the same name, in any case, are the same player."""

    name: PlayerName

    def __str__(self) -> str:
        return str(self.name)


@dataclass(frozen=True)
class Computer(Player):
    """The computer at one level. Each level is an opponent of its own on the scoreboard."""

    level: Level

    def __str__(self) -> str:
        return f"Computer ({self.level.name})"


class SameNameError(ClubroomError):
    """A refusal of a match between two people of one name, whose scores would be mixed up."""


class Starter(Enum):
    """The choice of who makes the first move of each game (T3)."""

    TAKE_TURNS = auto()
    HOST = auto()
    OPPONENT = auto()


@dataclass(frozen=True)
class Match:
    """The two players of a series of games, and the rule for who starts each.

    The host is the person who set the match up. The opponent is a person or the computer (T2).
    """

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
        """Give the players of the next game, X first (T3)."""
        if self.starter is Starter.TAKE_TURNS:
            opponent_starts = games_played % 2 == 1
        else:
            opponent_starts = self.starter is Starter.OPPONENT
        if opponent_starts:
            return self.opponent, self.host
        return self.host, self.opponent
