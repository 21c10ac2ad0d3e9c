"""The computer player for beginners."""

from collections.abc import Sequence

from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.model.turn import Turn


class Easy:
    """A computer player that collects its commonest face and takes the most points on offer (Y2).

    It never thinks of the bonus or of later turns. It stops early only for a box that uses nearly
    all its dice, and otherwise spends every roll that it has, saved ones too.
    """

    def choose(self, turn: Turn, rivals: Sequence[Sheet] = ()) -> Move:
        dice = turn.dice
        points = turn.sheet.offer(dice).points
        best_box = max(points, key=points.__getitem__)
        commonest_face = max(dice, key=lambda face: (dice.count(face), face))
        alike = Dice([commonest_face] * dice.count(commonest_face))
        dice_used = best_box.pattern.select(dice) or ()
        is_complete = len(set(dice_used)) > 1 and len(dice_used) >= len(dice) - 1
        if not turn.rerolls_left or is_complete or alike == dice:
            return Score(best_box)
        return Keep(alike)
