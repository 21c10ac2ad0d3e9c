"""What moves are worth."""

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
    """`value` is the points still to come on average, this turn's and unearned bonuses included."""

    move: Move
    value: float


class Aim(NamedTuple):
    """The chance that a turn ends by scoring in a box, with the best play."""

    box: Box
    chance: float


class Judge(Protocol):
    def options(self, turn: Turn) -> Sequence[Advice]:
        """Every legal move, best first."""

    def outlook(self, sheet: Sheet) -> float:
        """The points still to come, before a turn's first roll."""

    def aims(self, turn: Turn, keep: Keep) -> Sequence[Aim]:
        """Likeliest first."""

    def worth_of_keeping_open(self, sheet: Sheet, box: Box) -> float:
        """How much less is to come once the box has taken a zero."""

    def is_estimate(self, sheet: Sheet) -> bool: ...


class ImpossiblePositionError(ClubroomError):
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
    """A turn that could have come about so, if any could."""
    filled = [each for each in rules.boxes if each not in open_boxes]
    if not open_boxes:
        raise ImpossiblePositionError("No box is open.")
    most = rules.rerolls.per_turn + rules.rerolls.saved(rules.rerolls.per_turn * len(filled))
    if not 0 <= rerolls_left <= most:
        raise ImpossiblePositionError(f"There can be from 0 to {counted(most, 'roll')} left.")
    points = dict.fromkeys(filled, 0) | _upper_points(rules, filled, upper_total)
    if is_yahtzee_scored:
        if not rules.joker.box or rules.joker.box in open_boxes:
            raise ImpossiblePositionError("No Yahtzee can have been scored.")
        points[rules.joker.box] = rules.joker.box.points(Dice([1] * rules.dice))
    saved = max(0, rerolls_left - rules.rerolls.per_turn)
    sheet = Sheet(rules, MappingProxyType(points), saved_rolls=saved)
    return Turn(sheet, dice, 1 + rules.rerolls.per_turn + saved - rerolls_left)


def _upper_points(rules: RuleSet, filled: Sequence[Box], total: int) -> dict[Box, int]:
    ways: dict[int, dict[Box, int]] = {0: {}}
    for box in filled:
        scores = [box.face * count for count in range(rules.dice + 1)] if box.face else []
        ways = {t + n: way | {box: n} for t, way in ways.items() for n in scores} or ways
    if total not in ways:
        raise ImpossiblePositionError(f"The filled upper boxes can't add up to {total}.")
    return ways[total]
