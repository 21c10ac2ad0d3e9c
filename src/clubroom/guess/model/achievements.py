"""What a player has achieved beyond wins and losses: stars, streaks and bests."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from clubroom.guess.model.game import Game, Outcome
from clubroom.guess.model.numbers import NumberRange
from clubroom.guess.model.stars import MOST_STARS, StarScale, stars_of


class GameKind(NamedTuple):
    """A range and a mode, within which numbers of guesses can be compared."""

    numbers: NumberRange
    mode_name: str

    @classmethod
    def of(cls, game: Game) -> "GameKind":
        return cls(game.range, game.mode.name)


@dataclass(frozen=True)
class Achievements:
    """One player's total of stars, their streaks, and their fewest guesses in each kind of game.

    A streak is of three-star wins, since a game that allows 49 guesses can hardly be lost.
    """

    stars: int = 0
    streak: int = 0
    longest_streak: int = 0
    bests: Mapping[GameKind, int] = field(default_factory=dict)

    def after(self, game: Game) -> "Achievements":
        """Add a finished game. A warm-up neither lengthens a streak nor ends one."""
        earned = stars_of(game)
        if StarScale(game.range, game.mode).is_warm_up:
            return replace(self, stars=self.stars + earned)
        streak = self.streak + 1 if earned == MOST_STARS else 0
        return Achievements(
            stars=self.stars + earned,
            streak=streak,
            longest_streak=max(self.longest_streak, streak),
            bests=self._bests_after(game),
        )

    def _bests_after(self, game: Game) -> Mapping[GameKind, int]:
        guesses = len(game.guesses)
        # A right first guess is pure luck, and would leave nothing to beat.
        if game.outcome is Outcome.LOST or guesses == 1:
            return self.bests
        kind = GameKind.of(game)
        return {**self.bests, kind: min(guesses, self.bests.get(kind, guesses))}


class Award(NamedTuple):
    """What one game earned: a player's achievements before it and after it."""

    kind: GameKind
    before: Achievements
    after: Achievements

    @property
    def stars(self) -> int:
        return self.after.stars - self.before.stars

    @property
    def is_new_best(self) -> bool:
        """Whether the game beat an earlier best. A first win had none to beat."""
        return self.kind in self.before.bests and self.after.bests != self.before.bests

    @property
    def is_longest_streak(self) -> bool:
        """Whether the game made a streak of two or more the player's longest."""
        return self.after.longest_streak > max(self.before.longest_streak, 1)
