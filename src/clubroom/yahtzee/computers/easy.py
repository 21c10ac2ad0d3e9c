"""A beginner."""

from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.model.turn import Turn


class Easy:
    """Collects whichever face it has most of, and takes the most points on offer (Y2).

    It never thinks of the bonus or of later turns. It stops early only for a box that uses nearly
    all its dice, and otherwise spends every roll that it has, saved ones too.
    """

    def choose(self, turn: Turn) -> Move:
        dice = turn.dice
        points = turn.sheet.offer(dice).points
        best = max(points, key=points.__getitem__)
        commonest = max(dice, key=lambda face: (dice.count(face), face))
        alike = Dice([commonest] * dice.count(commonest))
        used = best.pattern.select(dice) or ()
        is_complete = len(set(used)) > 1 and len(used) >= len(dice) - 1
        if not turn.rerolls_left or is_complete or alike == dice:
            return Score(best)
        return Keep(alike)
