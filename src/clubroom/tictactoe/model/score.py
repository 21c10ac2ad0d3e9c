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
        """Make the score of a pair who have played no game, with the host first."""
        return cls((Tally(match.host), Tally(match.opponent)))

    @classmethod
    def of(cls, match: Match, game: Game) -> "Score":
        """Make what a finished game adds: a point for a win, and none for a draw."""

        def tally(player: Player) -> Tally:
            if game.winner != player:
                return Tally(player)
            return Tally(player, points=1, assisted=1 if game.was_assisted(player) else 0)

        return cls((tally(match.host), tally(match.opponent)), draws=0 if game.winner else 1)

    @property
    def pair(self) -> frozenset[Player]:
        """The two players in no order, which is how a match finds its stored score."""
        return frozenset(tally.player for tally in self.tallies)

    def tally_of(self, player: Player) -> Tally:
        return next(tally for tally in self.tallies if tally.player == player)

    def plus(self, other: "Score") -> "Score":
        """Add another score of the same pair. The players keep this score's order."""
        return self._combined(other, sign=1)

    def minus(self, other: "Score") -> "Score":
        """Take a score off, stopping at nil: another copy may have reset the score meanwhile."""
        return self._combined(other, sign=-1)

    def _combined(self, other: "Score", *, sign: int) -> "Score":
        def combined(mine: Tally) -> Tally:
            theirs = other.tally_of(mine.player)
            points = max(0, mine.points + sign * theirs.points)
            assisted = max(0, mine.assisted + sign * theirs.assisted)
            return Tally(mine.player, points, min(points, assisted))

        first, second = map(combined, self.tallies)
        return Score((first, second), max(0, self.draws + sign * other.draws))
