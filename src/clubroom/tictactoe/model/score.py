"""The running score between two opponents (T8)."""

from dataclasses import dataclass

from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.players import Match, Player


@dataclass(frozen=True)
class Tally:
    """One player's points, and how many of them were won with a hint or an undo."""

    player: Player
    points: int = 0
    assisted: int = 0


@dataclass(frozen=True)
class Score:
    """Points and draws between a pair of opponents (T8). Scores of one pair add up."""

    tallies: tuple[Tally, Tally]
    draws: int = 0

    @classmethod
    def nil(cls, match: Match) -> "Score":
        return cls((Tally(match.host), Tally(match.opponent)))

    @classmethod
    def of(cls, match: Match, game: Game) -> "Score":
        """What a finished game adds: a point for a win, and none for a draw."""

        def tally(player: Player) -> Tally:
            won = game.winner == player
            return Tally(player, int(won), int(won and game.was_assisted(player)))

        return cls((tally(match.host), tally(match.opponent)), draws=int(game.winner is None))

    @property
    def pair(self) -> frozenset[Player]:
        return frozenset(tally.player for tally in self.tallies)

    def tally_of(self, player: Player) -> Tally:
        return next(tally for tally in self.tallies if tally.player == player)

    def plus(self, other: "Score") -> "Score":
        return self._combined(other, 1)

    def minus(self, other: "Score") -> "Score":
        """Stops at nil, since another copy may have reset the score in between."""
        return self._combined(other, -1)

    def _combined(self, other: "Score", sign: int) -> "Score":
        def combined(mine: Tally) -> Tally:
            theirs = other.tally_of(mine.player)
            points = max(0, mine.points + sign * theirs.points)
            assisted = max(0, mine.assisted + sign * theirs.assisted)
            return Tally(mine.player, points, min(points, assisted))

        first, second = map(combined, self.tallies)
        return Score((first, second), max(0, self.draws + sign * other.draws))
