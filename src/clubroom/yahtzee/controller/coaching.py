"""The help that a person can have during a game: hints before a move, and a coach after it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from clubroom.yahtzee.controller.ports import Adviser
from clubroom.yahtzee.model.advice import Advice, Aim
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.review import Mistake
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.steps import Keep, Move
from clubroom.yahtzee.model.turn import Turn


class Hint(NamedTuple):
    """A suggested move and its worth, with the facts from which a view words the reason."""

    turn: Turn
    advice: Advice
    is_estimate: bool
    # For a keep: the boxes in which the turn may end.
    aims: Sequence[Aim] = ()
    # For a score: what its box is worth if it is left open.
    worth_if_open: float = 0


def hints_for(turn: Turn, adviser: Adviser, most: int | None = None) -> list[Hint]:
    """Return a hint for each legal move, best first, or for only the `most` best."""
    is_estimate = adviser.is_estimate(turn.sheet)
    hints = []
    for advice in adviser.options(turn)[:most]:
        if isinstance(advice.move, Keep):
            hints.append(Hint(turn, advice, is_estimate, aims=adviser.aims(turn, advice.move)))
        else:
            worth = adviser.worth_of_keeping_open(turn.sheet, advice.move.box)
            hints.append(Hint(turn, advice, is_estimate, worth_if_open=worth))
    return hints


class CoachRemark(NamedTuple):
    """A mistake that the coach points out to the player who has just made it."""

    player: Player
    mistake: Mistake
    is_estimate: bool


class Coach:
    """The checker of the moves of those players who have asked to be coached.

    Each has a tolerance: the most points that a move may cost without a remark.
    """

    def __init__(self, adviser_for: Callable[[RuleSet], Adviser]) -> None:
        self._adviser_for = adviser_for
        self._tolerances: dict[Player, float | None] = {}

    def watch(self, player: Player, tolerance: float | None) -> None:
        """Coach a player with this tolerance, or with None stop coaching them."""
        self._tolerances[player] = tolerance

    def tolerance_of(self, player: Player) -> float | None:
        """Return a player's tolerance, or None if they are not being coached."""
        return self._tolerances.get(player)

    def remark_on(self, player: Player, turn: Turn, move: Move) -> CoachRemark | None:
        """Return a remark if the player is coached and the move cost more than they tolerate."""
        tolerance = self.tolerance_of(player)
        if tolerance is None:
            return None
        adviser = self._adviser_for(turn.sheet.rules)
        mistake = Mistake.find(turn, move, adviser)
        if not mistake or mistake.cost <= tolerance:
            return None
        return CoachRemark(player, mistake, adviser.is_estimate(turn.sheet))
