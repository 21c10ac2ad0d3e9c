"""The help that a person can have during a game: hints before a move, and a coach after it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from clubroom.yahtzee.controller.chances import WinningChances
from clubroom.yahtzee.controller.ports import Adviser
from clubroom.yahtzee.model.advice import Advice, Aim
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.chances import ChanceEvaluator, PlayToWin, Prospect
from clubroom.yahtzee.model.game import Decision
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.review import Mistake
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.steps import Keep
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
    # For the move that wins most often, where that is not the one that scores most.
    play_to_win: PlayToWin | None = None
    # Whether the win could not be allowed for, because the chances were not ready.
    ignores_the_win: bool = False
    # For a keep: the chance that the turn earns a joker's extra points.
    joker_chance: float = 0


def hints_for(
    turn: Turn, adviser: Adviser, most: int | None = None, play_to_win: PlayToWin | None = None
) -> list[Hint]:
    """Return a hint for each legal move, best first, or for only the `most` best.

    Given a move for the win, that comes first, and the others follow by their points.
    """
    is_estimate = adviser.is_estimate(turn.sheet)
    options = list(adviser.options(turn))
    hints = []
    if play_to_win:
        advice = next(each for each in options if each.move == play_to_win.for_the_win.move)
        options.remove(advice)
        hints.append(Hint(turn, advice, is_estimate, play_to_win=play_to_win))
    for advice in options:
        if len(hints) == most:
            break
        if isinstance(advice.move, Keep):
            aims = adviser.aims(turn, advice.move)
            joker_chance = adviser.chance_of_joker_bonus(turn, advice.move)
            hints.append(Hint(turn, advice, is_estimate, aims, joker_chance=joker_chance))
        else:
            worth = adviser.worth_of_keeping_open(turn.sheet, advice.move.box)
            hints.append(Hint(turn, advice, is_estimate, worth_if_open=worth))
    return hints


class NeedHint(NamedTuple):
    """A move and its chance of making the points that are needed, with the facts for its reason."""

    turn: Turn
    need: int
    prospect: Prospect
    is_estimate: bool
    # For a keep: the box that it is after.
    hope: Box | None


def hints_for_need(turn: Turn, need: int, evaluator: ChanceEvaluator) -> list[NeedHint]:
    """Return a hint for each legal move, by its chance of making at least `need` more points."""
    is_estimate = evaluator.is_estimate(turn.sheet)
    hints = []
    for prospect in evaluator.prospects(turn, need):
        move = prospect.move
        hope = evaluator.best_hope(turn, move, need) if isinstance(move, Keep) else None
        hints.append(NeedHint(turn, need, prospect, is_estimate, hope))
    return hints


class CoachRemark(NamedTuple):
    """A mistake that the coach points out to the player who has just made it."""

    player: Player
    mistake: Mistake
    is_estimate: bool
    # What the win called for, where that was not the move that scores most.
    play_to_win: PlayToWin | None = None


class Coach:
    """The checker of the moves of those players who have asked to be coached.

    Each has a tolerance: the most points that a move may cost without a remark. A move that gives
    up points for a better chance of winning gets none.
    """

    def __init__(self, adviser_for: Callable[[RuleSet], Adviser], chances: WinningChances) -> None:
        self._adviser_for = adviser_for
        self._chances = chances
        self._tolerances: dict[Player, float | None] = {}

    def watch(self, player: Player, tolerance: float | None) -> None:
        """Coach a player with this tolerance, or with None stop coaching them."""
        self._tolerances[player] = tolerance

    def tolerance_of(self, player: Player) -> float | None:
        """Return a player's tolerance, or None if they are not being coached."""
        return self._tolerances.get(player)

    def remark_on(self, decision: Decision) -> CoachRemark | None:
        """Return a remark if the player is coached and the move cost more than they tolerate."""
        player, turn, move, _ = decision
        tolerance = self.tolerance_of(player)
        if tolerance is None:
            return None
        adviser = self._adviser_for(turn.sheet.rules)
        mistake = Mistake.find(turn, move, adviser)
        if not mistake or mistake.cost <= tolerance:
            return None
        judged = self._chances.judge(decision)
        if judged and judged.was_for_the_win:
            return None
        play_to_win = judged.play_to_win if judged else None
        return CoachRemark(player, mistake, adviser.is_estimate(turn.sheet), play_to_win)
