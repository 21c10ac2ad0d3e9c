"""The interfaces through which the controllers reach the computers and storage, and their data.

A store may raise StorageError at any time.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from types import MappingProxyType
from typing import NamedTuple, Protocol, runtime_checkable

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.model.advice import MoveEvaluator
from clubroom.yahtzee.model.chances import ChanceEvaluator
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Computer, Player, Strategy
from clubroom.yahtzee.model.records import HeadToHead
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.seeded_dice import SeededDice

# The name of each of the computer's levels, easiest first, and how it plays.
LEVELS = MappingProxyType(
    {
        "easy": "plays like a beginner.",
        "medium": "looks ahead.",
        "expert": "makes the most points.",
        "champion": "plays to win.",
    }
)


@runtime_checkable
class Adviser(Strategy, MoveEvaluator, Protocol):
    """The expert's strategy, which also knows what moves are worth, for hints and reviews."""

    def prepare(self, progress: Progress) -> None:
        """Do the seconds of work that the first question would otherwise take."""


class Forecaster(Strategy, ChanceEvaluator, Protocol):
    """The champion's strategy, which also knows everyone's chance of winning."""

    def prepare(self, progress: Progress) -> None:
        """Do the seconds of work that the first question would otherwise take, on any thread."""


class Computers(NamedTuple):
    """The computer's levels (Y2), and the sources of hints and of chances.

    Those are the very strategies that the expert and the champion play by, so each is solved once.
    """

    by_level: Mapping[str, Computer]
    adviser_for: Callable[[RuleSet], Adviser]
    forecaster_for: Callable[[RuleSet], Forecaster]


class NoSuchGameError(ClubroomError):
    """A refusal of a number that no stored game has."""

    def __init__(self, number: object) -> None:
        super().__init__(
            f"There is no game {number}.", "It may have been deleted. Choose one from the list."
        )


class PlayedElsewhereError(ClubroomError):
    """A refusal of a move in a game that another window or console has moved in meanwhile."""

    def __init__(self) -> None:
        super().__init__(
            "This game has moved on in another window or console, so that move was not made.",
            "Go on from where it stands now, in one place only.",
        )


class SavedGame(NamedTuple):
    """A game as it is on disk, with its dice (Y3). Users know it by its number."""

    number: int
    game: Game
    dice: SeededDice


class GameStore(Protocol):
    """The storage of whole games, which can be reopened and played on."""

    def add(self, game: Game, dice: SeededDice) -> SavedGame:
        """Store a new game, and give it a number."""

    def load(self, number: int) -> SavedGame:
        """Reopen a game, or raise NoSuchGameError."""

    def save(self, saved: SavedGame, game: Game) -> SavedGame:
        """Put `game` in the place of `saved`, or raise PlayedElsewhereError if that is stale."""

    def discard(self, saved: SavedGame) -> None:
        """Delete a game, unless it has moved on elsewhere or is gone already."""

    def latest_unfinished(self) -> int | None:
        """Return the number of the unfinished game that was last played, if there is one."""


class PlayerResult(NamedTuple):
    """One player's part of a game's summary, as it is stored and listed."""

    name: str
    # The name of a computer's level. A person has none.
    level: str | None
    total: int
    is_assisted: bool
    # The points on each line of their sheet, as `Sheet.lines` gives them.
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
    """A list of the games that could be read, with a warning for each that could not."""

    games: Sequence[GameSummary]
    warnings: Sequence[str]

    @property
    def is_empty(self) -> bool:
        """Whether no game was found at all, not even a damaged one."""
        return not self.games and not self.warnings


class HighScore(NamedTuple):
    """A row of the high scores: a person's total in one game."""

    name: str
    total: int
    date: date


class Average(NamedTuple):
    """A row of the averages: how many games a player has finished, and their mean and best."""

    name: str
    games: int
    mean: float
    best: int


class GameLists(Protocol):
    """The queries over stored games, which read summaries without replaying any game."""

    def summaries(
        self, finished: bool, search: str, skip: int = 0, limit: int | None = None
    ) -> GameList:
        """List the games with a player whose name holds `search`, newest first."""

    def summary(self, number: int) -> GameSummary:
        """Return one game's summary, or raise NoSuchGameError."""

    def high_scores(self, rules: RuleSet, limit: int) -> list[HighScore]:
        """List people's best unassisted results."""

    def averages(self, rules: RuleSet) -> list[Average]:
        """List each player's average of their unassisted results, best first."""

    def head_to_head(self, players: Sequence[Player]) -> HeadToHead:
        """Count the finished games between just these two or more players, and their wins."""

    def best_totals(self, game: Game, other_than: int) -> list[int | None]:
        """List each player's best unassisted total by a game's rules, leaving out one number."""

    def delete(self, number: int) -> None:
        """Delete a game, or raise NoSuchGameError."""
