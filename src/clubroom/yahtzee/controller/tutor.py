"""Hints, and the coach."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from clubroom.yahtzee.controller.ports import Adviser
from clubroom.yahtzee.model.advice import Advice, Aim
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.review import Mistake, mistake_in
from clubroom.yahtzee.model.steps import Keep, Move
from clubroom.yahtzee.model.turn import Turn


class Hint(NamedTuple):
    """A keep has `aims`. A score has `forgone`, which is what its box is worth if left open."""

    turn: Turn
    advice: Advice
    is_estimate: bool
    aims: Sequence[Aim] = ()
    forgone: float = 0


def hints_for(turn: Turn, adviser: Adviser, most: int | None = None) -> list[Hint]:
    """Best first, each with what it takes to give its reason."""
    is_estimate, hints = adviser.is_estimate(turn.sheet), []
    for advice in adviser.options(turn)[:most]:
        if isinstance(advice.move, Keep):
            hints.append(Hint(turn, advice, is_estimate, aims=adviser.aims(turn, advice.move)))
        else:
            forgone = adviser.worth_of_keeping_open(turn.sheet, advice.move.box)
            hints.append(Hint(turn, advice, is_estimate, forgone=forgone))
    return hints


class Remark(NamedTuple):
    player: Player
    mistake: Mistake
    is_estimate: bool


class Coach:
    """Watches those who have asked, each for moves that cost over so many points."""

    def __init__(self, adviser: Callable[[], Adviser]) -> None:
        self._adviser = adviser
        self._tolerances: dict[Player, float | None] = {}

    def watch(self, player: Player, tolerance: float | None) -> None:
        self._tolerances[player] = tolerance

    def tolerance_of(self, player: Player) -> float | None:
        return self._tolerances.get(player)

    def remark_on(self, player: Player, turn: Turn, move: Move) -> Remark | None:
        if (tolerance := self.tolerance_of(player)) is None:
            return None
        mistake = mistake_in(turn, move, self._adviser())
        if not mistake or mistake.cost <= tolerance:
            return None
        return Remark(player, mistake, self._adviser().is_estimate(turn.sheet))
