"""The moments of a game that deserve a cheer."""

from typing import NamedTuple

from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.steps import CorrectRoll, Roll, Score


class AllAlike(NamedTuple):
    """A roll of dice all alike, while their box is open or they are a joker.

    `box` is the one that asks for such dice, such as Yahtzee. `extra` is what a joker earns.
    """

    player: Player
    dice: Dice
    box: Box
    extra: int


class UpperBonus(NamedTuple):
    """The earning of the upper bonus, by the box that reaches its threshold."""

    player: Player
    points: int


Feat = AllAlike | UpperBonus


def latest_feat(game: Game) -> Feat | None:
    """Return the feat that a game's latest step brought, if it brought one."""
    match game.log[-1:]:
        case (Roll() | CorrectRoll(),):
            return _all_alike(game)
        case (Score(),):
            return _upper_bonus(game)
        case _:
            return None


def _all_alike(game: Game) -> AllAlike | None:
    sheet, dice = game.turn.sheet, game.turn.dice
    box = _box_for_all_alike(game.rules)
    if box is None or box.pattern.select(dice) is None:
        return None
    if box in sheet.filled and not game.rules.joker.is_joker(dice, sheet.filled):
        return None
    return AllAlike(game.player, dice, box, sheet.offer(dice).extra)


def _box_for_all_alike(rules: RuleSet) -> Box | None:
    """Find the box whose pattern dice all alike make, and which one odd die spoils."""
    alike = Dice([6] * rules.dice)
    one_odd = Dice([5, *alike[1:]])
    for box in rules.boxes:
        if box.pattern.select(alike) is not None and box.pattern.select(one_odd) is None:
            return box
    return None


def _upper_bonus(game: Game) -> UpperBonus | None:
    scorer = game.filled_boxes[-1].player
    sheet_before = game.decisions[-1].turn.sheet
    bonus = game.rules.bonus
    points = bonus.earned(scorer.sheet.upper_total) - bonus.earned(sheet_before.upper_total)
    return UpperBonus(scorer, points) if points else None
