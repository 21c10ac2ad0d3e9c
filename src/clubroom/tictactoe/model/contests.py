"""What a run of games is played for: nothing more than points, or the best of three or five."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.players import Match, Player


class Contest(ABC):
    """A run of games as it stands, which says who plays the next game and who starts it (T3).

    A contest never changes: a finished game gives a new one.
    """

    @property
    @abstractmethod
    def match(self) -> Match:
        """The players of the next game."""

    @abstractmethod
    def order(self) -> tuple[Player, Player]:
        """Give the players of the next game, X first (T3)."""

    @abstractmethod
    def after(self, game: Game) -> "Contest":
        """Give the contest as it stands after one more finished game."""

    def continued(self) -> "Contest":
        """Give the contest in which the next game is played: this, or a new one if it has ended."""
        return self

    def is_lost_by_leaving(self, game: Game) -> bool:
        """Tell whether this contest has begun, and could not be taken up again after this game."""
        return False


@dataclass(frozen=True)
class SingleGames(Contest):
    """Plain games, one after another for as long as the players like."""

    terms: Match
    games_played: int = 0

    @property
    def match(self) -> Match:
        return self.terms

    def order(self) -> tuple[Player, Player]:
        """Follow the match's own rule for who starts (T3)."""
        return self.terms.order(self.games_played)

    def after(self, game: Game) -> "SingleGames":
        return replace(self, games_played=self.games_played + 1)


@dataclass(frozen=True)
class Series(Contest):
    """The best of three or five games. `winners` has None for each game that was drawn.

    A draw uses a game up, so a series always ends, and may end level.
    """

    terms: Match
    length: int
    winners: tuple[Player | None, ...] = ()
    series_played: int = 0

    @property
    def match(self) -> Match:
        return self.terms

    @property
    def wins(self) -> tuple[int, int]:
        """The games that each side has won, the leader's first."""
        host, opponent = map(self.winners.count, self.terms.players)
        return max(host, opponent), min(host, opponent)

    @property
    def leader(self) -> Player | None:
        """The player with more wins, or None while the two are level."""
        most, fewest = self.wins
        return max(self.terms.players, key=self.winners.count) if most > fewest else None

    @property
    def is_over(self) -> bool:
        """Whether every game is played, or the leader can no longer be caught."""
        most, fewest = self.wins
        games_left = self.length - len(self.winners)
        return games_left == 0 or most - fewest > games_left

    def order(self) -> tuple[Player, Player]:
        """Players who take turns also take turns to open a series, which has an odd game (T3)."""
        return self.terms.order(self.series_played + len(self.winners))

    def after(self, game: Game) -> "Series":
        return replace(self, winners=(*self.winners, game.winner))

    def continued(self) -> "Series":
        if self.is_over:
            return replace(self, winners=(), series_played=self.series_played + 1)
        return self

    def is_lost_by_leaving(self, game: Game) -> bool:
        return not self.is_over and (bool(self.winners) or game.can_undo)
