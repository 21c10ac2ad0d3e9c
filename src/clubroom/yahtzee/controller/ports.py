"""What the controllers need from outside. A store may raise StorageError at any time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from types import MappingProxyType
from typing import NamedTuple, Protocol, runtime_checkable

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.model.advice import Judge
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.steps import Move
from clubroom.yahtzee.model.turn import Turn

LEVELS = MappingProxyType(
    {
        "easy": "plays like a beginner.",
        "medium": "looks ahead.",
        "expert": "plays best.",
    }
)


class Computer(Protocol):
    """A computer player (Y2)."""

    def choose(self, turn: Turn) -> Move:
        """The same turn always gets the same move, so a resumed game goes on as it would have."""


@runtime_checkable
class Adviser(Computer, Judge, Protocol):
    """The expert, who also gives hints and reviews."""

    def prepare(self, progress: Progress) -> None:
        """Do now the seconds of work that the first question would otherwise take."""


ComputerFactory = Callable[[str, RuleSet], Computer]


class NoSuchGameError(ClubroomError):
    def __init__(self, number: object) -> None:
        super().__init__(
            f"There is no game {number}.", "It may have been deleted. Choose one from the list."
        )


class PlayedElsewhereError(ClubroomError):
    def __init__(self) -> None:
        super().__init__(
            "This game has moved on in another window or console, so that move was not made.",
            "Go on from where it stands now, in one place only.",
        )


class SavedGame(NamedTuple):
    """A game as it is on disk (Y3). Users know it by its number."""

    number: int
    game: Game
    dice: SeededDice


class GameStore(Protocol):
    def add(self, game: Game, dice: SeededDice) -> SavedGame: ...

    def load(self, number: int) -> SavedGame: ...

    def save(self, saved: SavedGame, game: Game) -> SavedGame:
        """Put `game` in the place of `saved`, or raise PlayedElsewhereError if that is stale."""

    def latest_unfinished(self) -> int | None: ...


class PlayerResult(NamedTuple):
    name: str
    level: str | None
    total: int
    is_assisted: bool
    sheet: Mapping[str, int]


class GameSummary(NamedTuple):
    """A read-only row of the compact (Y5) or the full list (Y6). Its date is of the last move."""

    number: int
    date: date
    rules: RuleSet
    is_finished: bool
    players: Sequence[PlayerResult]


@dataclass(frozen=True)
class GameList:
    """The games that could be read, and a warning for each that could not."""

    games: Sequence[GameSummary]
    warnings: Sequence[str]


class HighScore(NamedTuple):
    name: str
    total: int
    date: date


class Average(NamedTuple):
    name: str
    games: int
    mean: float
    best: int


class GameLists(Protocol):
    """Reads summaries without replaying any game. Lists are newest first."""

    def summaries(
        self, finished: bool, search: str, skip: int = 0, limit: int | None = None
    ) -> GameList: ...

    def summary(self, number: int) -> GameSummary: ...

    def high_scores(self, rules: RuleSet, limit: int) -> list[HighScore]:
        """People's best unassisted results."""

    def averages(self, rules: RuleSet) -> list[Average]:
        """Of each player's unassisted results, best first."""

    def delete(self, number: int) -> None: ...
