"""Rough estimates of what later turns will bring, worked out from the rule set."""

import numpy as np

from clubroom.yahtzee.computers.lattice import Lattice, Values
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet

# These three were tuned by simulation, and serve every rule set.
_TRIES_PER_TURN = 0.35  # How much of a try at each open box one more turn gives.
_UPPER_SPREAD = 0.8  # How unsure an upper box is, in dice.
_ROLL_WORTH = 2.8  # A saved roll goes where it is needed, so it beats an average one by this.

# With no upper box open nothing is unsure, but the spread is still divided by.
_SPREAD_WHEN_CERTAIN = 0.01


class Outlook:
    """The medium player's estimate of what a move does to the rest of the game.

    It puts a price on using up a box, on points towards the upper bonus, and on saved rolls.
    A *try* at a box is a whole turn spent on that box alone. A box's *par* is what it can be
    expected to make if it is left open for so many more turns.
    """

    def __init__(self, rules: RuleSet, lattice: Lattice, points: Values) -> None:
        """Work out the pars from what each roll scores: `points` has the shape (rolls, boxes)."""
        self._rules = rules
        rerolls = rules.rerolls.per_turn
        box_count = len(rules.boxes)

        # What each box makes with no try at it, one try, two tries and so on. A try that ends
        # below what the remaining tries would make is given up for those.
        by_tries = [np.zeros(box_count)]
        for _ in range(box_count):
            stakes = np.maximum(points, by_tries[-1])
            by_tries.append(_average_of_one_try(lattice, stakes, rerolls))

        # The open boxes share the turns, so each turn after the first is only part of a try.
        tries_by_turns = [0, *(1 + _TRIES_PER_TURN * turns for turns in range(box_count))]
        self._pars: dict[Box, list[float]] = {
            box: np.interp(tries_by_turns, range(len(by_tries)), column).tolist()
            for box, column in zip(rules.boxes, np.transpose(by_tries), strict=True)
        }

        gains_from_a_roll = _average_of_one_try(lattice, points, rerolls + 1) - by_tries[1]
        self._roll_worth = _ROLL_WORTH * float(gains_from_a_roll.mean())

    def worth_of_scoring(self, sheet: Sheet, box: Box, points: Values) -> Values:
        """Rate putting each of these scores in a box now, against leaving the box for later."""
        other_boxes = [other for other in sheet.open_boxes if other is not box]
        upper_points = points if box.face else np.zeros(1)
        bonus = self._expected_bonus(sheet.upper_total + upper_points, other_boxes)
        return np.asarray(points - self._pars[box][len(other_boxes)] + bonus)

    def worth_of_saving(self, sheet: Sheet, unused: int) -> float:
        """Rate leaving rerolls unused. Each is worth less than the last, so none is hoarded."""
        saved = self._rules.rerolls.saved(unused)
        if not saved:
            return 0
        turns_left = len(sheet.open_boxes) - 1
        return self._roll_worth * saved * turns_left / (turns_left + saved / 2)

    def _expected_bonus(self, upper_total: Values, open_boxes: list[Box]) -> Values:
        """Multiply the bonus by its chance, which is a logistic curve in the expected surplus."""
        bonus = self._rules.bonus
        faces = {box: box.face for box in open_boxes if box.face}
        to_come = sum(self._pars[box][len(open_boxes)] for box in faces)
        # Totals are whole numbers, so the curve is centred half a point below the threshold.
        surplus = upper_total + to_come - bonus.threshold + 0.5
        if faces:
            spread = _UPPER_SPREAD * sum(face**2 for face in faces.values()) ** 0.5
        else:
            spread = _SPREAD_WHEN_CERTAIN
        chance = (1 + np.tanh(surplus / (2 * spread))) / 2
        return bonus.points * np.where(upper_total >= bonus.threshold, 1, chance)


def _average_of_one_try(lattice: Lattice, stakes: Values, rerolls: int) -> Values:
    """Work out what a turn makes in each box, if its last roll earns `stakes[roll, box]`."""
    values = stakes
    for _ in range(rerolls):
        values = np.maximum(stakes, lattice.after_reroll(values))
    return lattice.average(values)
