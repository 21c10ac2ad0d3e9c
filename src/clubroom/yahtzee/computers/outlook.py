"""Estimates of what later turns will bring, worked out from the rule set."""

import numpy as np

from clubroom.yahtzee.computers.lattice import Lattice, Values
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet

# These three were tuned by simulation, and serve every rule set.
_TRIES_PER_TURN = 0.35  # How much of a try at each open box one more turn gives.
_UPPER_SPREAD = 0.8  # How unsure an upper box is, in dice.
_ROLL_WORTH = 2.8  # A saved roll goes where it is needed, so it beats an average one by this.


class Outlook:
    """What it costs to use up a box, and what upper points and saved rolls are good for."""

    def __init__(self, rules: RuleSet, lattice: Lattice, points: Values) -> None:
        """`points` has a row for each roll, and a column for each box."""
        self._rules = rules

        def one_try(stakes: Values, rerolls: int) -> Values:
            values = stakes
            for _ in range(rerolls):
                values = np.maximum(stakes, lattice.after_reroll(values))
            return lattice.average(values)

        rerolls = rules.rerolls.per_turn
        # What each box makes with no try at it, one try, two tries and so on.
        pars = [np.zeros(len(rules.boxes))]
        for _ in rules.boxes:
            pars.append(one_try(np.maximum(points, pars[-1]), rerolls))
        tries = [0, *(1 + _TRIES_PER_TURN * turns for turns in range(len(rules.boxes)))]
        self._pars = {
            box: np.interp(tries, range(len(pars)), column).tolist()
            for box, column in zip(rules.boxes, np.transpose(pars), strict=True)
        }
        self._roll_worth = _ROLL_WORTH * float((one_try(points, rerolls + 1) - pars[1]).mean())

    def worth(self, sheet: Sheet, box: Box, points: Values) -> Values:
        """How good it is to put each of these scores in a box now, against leaving it for later."""
        others = [each for each in sheet.open_boxes if each is not box]
        upper_total = sheet.upper_total + (points if box.face else np.zeros(1))
        return np.asarray(points - self._pars[box][len(others)] + self._bonus(upper_total, others))

    def saving(self, sheet: Sheet, unused: int) -> float:
        """What unused rerolls will be worth: each less than the last, so none is hoarded."""
        turns_left, saved = len(sheet.open_boxes) - 1, self._rules.rerolls.saved(unused)
        return self._roll_worth * saved * turns_left / (turns_left + saved / 2) if saved else 0

    def _bonus(self, upper_total: Values, open_boxes: list[Box]) -> Values:
        """The bonus times its chance, as a logistic curve in the expected surplus."""
        bonus = self._rules.bonus
        faces = {box: box.face for box in open_boxes if box.face}
        to_come = sum(self._pars[box][len(open_boxes)] for box in faces)
        spread = _UPPER_SPREAD * sum(face**2 for face in faces.values()) ** 0.5 or 0.01
        chance = (1 + np.tanh((upper_total + to_come - bonus.threshold + 0.5) / (2 * spread))) / 2
        return bonus.points * np.where(upper_total >= bonus.threshold, 1, chance)
