"""The ladder: one person against each of the computer's levels in turn."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from clubroom.tictactoe.model.contests import Contest
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.levels import Level
from clubroom.tictactoe.model.players import Computer, Match, Person, Player


class Goal(Enum):
    """What passes a rung. A game in which the climber had help never does."""

    WIN = auto()  # The climber starts, since some levels can't be beaten otherwise.
    DRAW_TWICE = auto()  # In a row: first starting, and then going second.


class Rung(NamedTuple):
    """One step of a ladder: a level, and what must be done against it."""

    level: Level
    goal: Goal


class Progress(NamedTuple):
    """What is kept of a person's climb between runs.

    `games` counts those of this climb, and `fewest_games` those of their best climb to the top.
    """

    rungs_passed: int = 0
    has_first_draw: bool = False
    games: int = 0
    fewest_games: int | None = None


@dataclass(frozen=True)
class Climb(Contest):
    """One person's way up a ladder. A game that fails costs no rung, but counts as a game taken."""

    climber: Person
    ladder: tuple[Rung, ...]
    progress: Progress

    @property
    def is_at_top(self) -> bool:
        return self.progress.rungs_passed >= len(self.ladder)

    @property
    def rung(self) -> Rung:
        """The rung to be passed next. At the top, it is the last one."""
        return self.ladder[-1] if self.is_at_top else self.ladder[self.progress.rungs_passed]

    @property
    def match(self) -> Match:
        return Match(self.climber, Computer(self.rung.level))

    def order(self) -> tuple[Player, Player]:
        climber, computer = self.match.players
        return (computer, climber) if self.progress.has_first_draw else (climber, computer)

    def after(self, game: Game) -> "Climb":
        progress = self.progress._replace(games=self.progress.games + 1, has_first_draw=False)
        if not self._counts(game):
            return replace(self, progress=progress)
        if self.rung.goal is Goal.DRAW_TWICE and not self.progress.has_first_draw:
            return replace(self, progress=progress._replace(has_first_draw=True))
        progress = progress._replace(rungs_passed=progress.rungs_passed + 1)
        if progress.rungs_passed == len(self.ladder):
            fewest = min(progress.games, progress.fewest_games or progress.games)
            progress = progress._replace(fewest_games=fewest)
        return replace(self, progress=progress)

    def continued(self) -> "Climb":
        if self.is_at_top:
            return replace(self, progress=Progress(fewest_games=self.progress.fewest_games))
        return self

    def _counts(self, game: Game) -> bool:
        """Tell whether a finished game goes towards the rung's goal."""
        if game.was_assisted(self.climber):
            return False
        is_wanted_draw = self.rung.goal is Goal.DRAW_TWICE and not game.winner
        return is_wanted_draw or game.winner == self.climber
