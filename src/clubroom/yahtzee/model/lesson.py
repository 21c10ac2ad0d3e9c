"""What a review teaches: how the game was won, and how another try at a mistake compares."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.yahtzee.model.advice import MoveEvaluator
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.model.steps import Keep, Move

# Over a whole game, a smaller difference in the cost of mistakes is level play.
_LEAST_EDGE = 1
# And a smaller shortfall of luck is about even.
_LEAST_BAD_LUCK = 10


class Victory(NamedTuple):
    """A game that one player won, as the reviews of the winner and the runner-up."""

    winner: Review
    runner_up: Review

    @classmethod
    def among(cls, reviews: Sequence[Review]) -> "Victory | None":
        """Return the victory in a game, or None if its win was shared or it had one player."""
        ranked = sorted(reviews, key=lambda review: review.total, reverse=True)
        if len(ranked) == 1 or ranked[0].total == ranked[1].total:
            return None
        return cls(ranked[0], ranked[1])

    @property
    def margin(self) -> int:
        return self.winner.total - self.runner_up.total

    @property
    def had_better_play(self) -> bool:
        """Whether the winner's mistakes cost less. If not, they had the better dice."""
        return self.runner_up.cost - self.winner.cost >= _LEAST_EDGE

    @property
    def had_better_dice(self) -> bool:
        return self.winner.luck > self.runner_up.luck

    @property
    def had_worse_dice(self) -> bool:
        """Whether the winner's luck was clearly the worse."""
        return self.runner_up.luck - self.winner.luck >= _LEAST_BAD_LUCK


class Attempt(NamedTuple):
    """A move tried in the place of a mistake, which is `cost` points worse than the best one."""

    mistake: Mistake
    move: Move
    cost: float

    @classmethod
    def of(cls, mistake: Mistake, move: Move, evaluator: MoveEvaluator) -> "Attempt":
        """Judge a move in a mistake's position, or refuse one that the rules forbid there."""
        if isinstance(move, Keep):
            mistake.turn.keep(move.dice)
        else:
            mistake.turn.score(move.box)
        new_mistake = Mistake.find(mistake.turn, move, evaluator)
        return cls(mistake, move, new_mistake.cost if new_mistake else 0)

    @property
    def is_best(self) -> bool:
        """Whether no move is better. Several may be equally good."""
        return not self.cost

    @property
    def gain(self) -> float:
        """The points by which it beats the move that was played. Below zero, it is worse."""
        return self.mistake.cost - self.cost
