"""The worth of moves, and the positions about which advice can be asked."""

from collections.abc import Collection, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move
from clubroom.yahtzee.model.turn import Turn


class Advice(NamedTuple):
    """A legal move and its worth.

    `value` is the points still to come on average, this turn's and unearned bonuses included.
    """

    move: Move
    value: float


class Aim(NamedTuple):
    """A box, and the chance that a turn ends by scoring in it with the best play."""

    box: Box
    chance: float


class MoveEvaluator(Protocol):
    """A source of what moves and sheets are worth, if the rest of the game is played best."""

    def options(self, turn: Turn) -> Sequence[Advice]:
        """Return every legal move with its worth, best first."""

    def outlook(self, sheet: Sheet) -> float:
        """Return the points still to come on this sheet, before a turn's first roll."""

    def aims(self, turn: Turn, keep: Keep) -> Sequence[Aim]:
        """Return the boxes in which the turn may end after this keep, likeliest first."""

    def chance_of_joker_bonus(self, turn: Turn, keep: Keep) -> float:
        """Return the chance that after this keep the turn earns a joker's extra points."""

    def worth_of_keeping_open(self, sheet: Sheet, box: Box) -> float:
        """Return how much less is to come once the box has taken a zero."""

    def is_estimate(self, sheet: Sheet) -> bool:
        """Say whether the values for this sheet are estimated and not exact."""


class ImpossiblePositionError(ClubroomError):
    """A refusal of a position that no game could reach."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, "Check the position.")


def position(
    rules: RuleSet,
    dice: Dice,
    rerolls_left: int,
    open_boxes: Collection[Box],
    upper_total: int = 0,
    is_yahtzee_scored: bool = False,
) -> Turn:
    """Make a turn that fits this description, or refuse if no game could reach one."""
    if not open_boxes:
        raise ImpossiblePositionError("No box is open.")
    filled = [box for box in rules.boxes if box not in open_boxes]
    per_turn = rules.rerolls.per_turn
    most_rerolls = per_turn + rules.rerolls.saved(per_turn * len(filled))
    if not 0 <= rerolls_left <= most_rerolls:
        raise ImpossiblePositionError(
            f"There can be from 0 to {counted(most_rerolls, 'roll')} left."
        )

    points = dict.fromkeys(filled, 0) | _upper_points(rules, filled, upper_total)
    if is_yahtzee_scored:
        yahtzee_box = rules.joker.box
        if not yahtzee_box or yahtzee_box in open_boxes:
            raise ImpossiblePositionError("No Yahtzee can have been scored.")
        points[yahtzee_box] = yahtzee_box.points(Dice([1] * rules.dice))

    saved_rolls = max(0, rerolls_left - per_turn)
    rerolls_made = per_turn + saved_rolls - rerolls_left
    sheet = Sheet(rules, MappingProxyType(points), saved_rolls=saved_rolls)
    return Turn(sheet, dice, rolls_made=1 + rerolls_made)


def _upper_points(rules: RuleSet, filled: Sequence[Box], total: int) -> dict[Box, int]:
    """Find scores for the filled upper boxes that add up to `total`."""
    # For each sum that the boxes so far can reach, one way to reach it.
    ways: dict[int, dict[Box, int]] = {0: {}}
    for box in filled:
        if box.face:
            scores = [box.face * count for count in range(rules.dice + 1)]
            ways = {
                reached + score: way | {box: score}
                for reached, way in ways.items()
                for score in scores
            }
    if total not in ways:
        raise ImpossiblePositionError(f"The filled upper boxes can't add up to {total}.")
    return ways[total]
