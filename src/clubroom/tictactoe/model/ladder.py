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


class ClimbProgress(NamedTuple):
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
    progress: ClimbProgress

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
        progress = self.with_try(self.progress)
        if self.is_success(game):
            progress = self.with_success(progress)
        return replace(self, progress=progress)

    def continued(self) -> "Climb":
        if self.is_at_top:
            return replace(self, progress=ClimbProgress(fewest_games=self.progress.fewest_games))
        return self

    def is_success(self, game: Game) -> bool:
        """Tell whether a finished game goes towards the rung's goal."""
        if game.was_assisted(self.climber):
            return False
        is_wanted_draw = self.rung.goal is Goal.DRAW_TWICE and not game.winner
        return is_wanted_draw or game.winner == self.climber

    def fits(self, progress: ClimbProgress) -> bool:
        """Tell whether this climb's next game can count for progress that may have moved on."""
        progress = replace(self, progress=progress).continued().progress
        has_lost_first_draw = self.progress.has_first_draw and not progress.has_first_draw
        return progress.rungs_passed == self.progress.rungs_passed and not has_lost_first_draw

    def with_try(self, progress: ClimbProgress) -> ClimbProgress:
        """Add this climb's next game to any progress that it fits, as a try that failed."""
        if not self.fits(progress):
            return progress
        progress = replace(self, progress=progress).continued().progress
        return progress._replace(games=progress.games + 1, has_first_draw=False)

    def with_success(self, progress: ClimbProgress) -> ClimbProgress:
        """Turn the try that `with_try` added into a success, unless its rung is passed already."""
        if progress.rungs_passed != self.progress.rungs_passed:
            return progress
        if self.rung.goal is Goal.DRAW_TWICE and not self.progress.has_first_draw:
            return progress._replace(has_first_draw=True)
        progress = progress._replace(rungs_passed=progress.rungs_passed + 1, has_first_draw=False)
        if progress.rungs_passed == len(self.ladder):
            fewest = min(progress.games, progress.fewest_games or progress.games)
            progress = progress._replace(fewest_games=fewest)
        return progress
