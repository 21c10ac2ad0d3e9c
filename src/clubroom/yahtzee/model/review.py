"""The review of a finished game, which says how much of a score was luck and how much skill."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.yahtzee.model.advice import MoveEvaluator
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Move, Score
from clubroom.yahtzee.model.turn import Turn

# A smaller cost would be shown as 0.00.
_LEAST_COST = 0.005


class Mistake(NamedTuple):
    """A move that was worse than the best one, by `cost` points on average."""

    turn: Turn
    played: Move
    best: Move
    cost: float

    @classmethod
    def find(cls, turn: Turn, move: Move, evaluator: MoveEvaluator) -> "Mistake | None":
        """Return the move as a mistake, or None if it is as good as the best one."""
        options = evaluator.options(turn)
        best = options[0]
        played = next(option for option in options if option.move == move)
        cost = best.value - played.value
        if cost < _LEAST_COST:
            return None
        return cls(turn, move, best.move, cost)

    @property
    def round(self) -> int:
        """The number of the round in which it was made, from 1."""
        return len(self.turn.sheet.filled) + 1


class Review(NamedTuple):
    """One player's score in a finished game, split into par, luck and mistakes (Y4).

    Par, plus luck, less the cost of the mistakes, is the total.
    """

    player: Player
    # The final total to be expected at the start, and after each turn.
    expected_totals: Sequence[float]
    # Costliest first.
    mistakes: Sequence[Mistake]
    is_estimate: bool

    @classmethod
    def of(cls, game: Game, player: Player, evaluator: MoveEvaluator) -> "Review":
        """Review a player's part in a finished game. A box that was taken back is no part of it."""
        empty_sheet = Sheet(game.rules)
        expected_totals = [evaluator.outlook(empty_sheet)]
        mistakes = []
        for decision in game.decisions:
            if decision.player != player:
                continue
            mistake = Mistake.find(decision.turn, decision.move, evaluator)
            if mistake:
                mistakes.append(mistake)
            if isinstance(decision.move, Score):
                sheet = decision.turn.score(decision.move.box)
                expected_totals.append(sheet.total + evaluator.outlook(sheet))
        mistakes.sort(key=lambda mistake: mistake.cost, reverse=True)
        return cls(player, expected_totals, mistakes, evaluator.is_estimate(empty_sheet))

    @property
    def total(self) -> int:
        return self.player.sheet.total

    @property
    def par(self) -> float:
        """The total that the best play averages."""
        return round(self.expected_totals[0], 2)

    @property
    def cost(self) -> float:
        """The points that all the mistakes cost."""
        return round(sum(mistake.cost for mistake in self.mistakes), 2)

    @property
    def luck(self) -> float:
        """The points that the rolls added or took away.

        Only rolls and moves change what is to be expected, so this is what mistakes don't explain.
        """
        return round(self.total - self.par + self.cost, 2)

    @property
    def accuracy(self) -> float:
        """The part of par that was not thrown away, as a percentage."""
        return round(100 * max(0, 1 - self.cost / self.par), 1)
