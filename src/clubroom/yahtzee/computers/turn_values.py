"""What each roll of one turn is worth, given what the solver says of the sheets after it."""

import numpy as np

from clubroom.yahtzee.computers.lattice import Lattice, Values
from clubroom.yahtzee.computers.solver.cache import SheetValues
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Future, Integers
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.sheet import Sheet


class TurnValues:
    """The points still to come from one sheet, for every roll and any number of rerolls left.

    The solver keeps only what sheets are worth between turns, so the expert works out the inside
    of the turn that is being played here. An axis of open boxes is in the order of
    `sheet.open_boxes`, and an axis of rolls is in the lattice's order.
    """

    def __init__(
        self, sheet: Sheet, scoring: ScoringTables, sheet_values: SheetValues, lattice: Lattice
    ) -> None:
        self.sheet = sheet
        self._scoring = scoring
        self._future: Future = sheet_values.future(len(sheet.open_boxes) - 1)
        self._lattice = lattice
        self._rolls_by_rerolls_left: list[Values] = []

        box_numbers = np.array([sheet.rules.boxes.index(box) for box in sheet.open_boxes])
        # What a roll scores in a box. The shape is (open boxes, rolls).
        self.points: Integers = scoring.points[box_numbers]
        # In the same shape, a joker's extra points, or −inf in a box that it may not go in.
        self._extras: Values = np.zeros(self.points.shape)
        self._apply_joker_rule()

        # An outcome is a box and a score in it. Many rolls share one, so each is valued once.
        # To find the distinct ones, the pair is packed into a single number.
        radix = self.points.max() + 1
        packed = box_numbers[:, None] * radix + self.points
        distinct, indices = np.unique(packed, return_inverse=True)
        self._outcome_indices: Integers = indices
        outcome_boxes, outcome_points = np.divmod(distinct, radix)
        self._outcome_worths: Values = self._of_outcomes(outcome_boxes, outcome_points)

    def of_scoring(self, rerolls_left: int) -> Values:
        """Value ending the turn in each box with each roll. The shape is (open boxes, rolls)."""
        worths = self._outcome_worths[self.sheet.rules.rerolls.saved(rerolls_left)]
        return np.asarray(worths[self._outcome_indices].reshape(self.points.shape) + self._extras)

    def of_rolls(self, rerolls_left: int) -> Values:
        """Value each roll, by the better of scoring it and rerolling. The shape is (rolls,)."""
        known = self._rolls_by_rerolls_left
        for left in range(len(known), rerolls_left + 1):
            best = self.of_scoring(left).max(axis=0)
            if left:
                best = np.maximum(best, self._lattice.after_reroll(known[left - 1]))
            known.append(best)
        return known[rerolls_left]

    def of_a_zero_in(self, box: Box) -> float:
        """Value the sheet as it would be with a zero in this box, and the same rolls saved."""
        box_number = self.sheet.rules.boxes.index(box)
        worths = self._of_outcomes(np.array([box_number]), np.array([0]))
        return float(worths[self.sheet.saved_rolls, 0])

    def _of_outcomes(self, boxes: Integers, points: Integers) -> Values:
        """Value each score with all that follows it. The shape is (rolls saved, outcomes)."""
        after = self._scoring.states_after(self._scoring.state_of(self.sheet), boxes, points)
        # The solver's values include the bonus even when the sheet has it already.
        earned = self.sheet.rules.bonus.earned(self.sheet.upper_total)
        return np.asarray(self._future(after) + points - earned, float)

    def _apply_joker_rule(self) -> None:
        """Correct the points and extras of the rolls that would be jokers on this sheet."""
        sheet = self.sheet
        for dice in self._scoring.rolls:
            are_all_alike = dice[0] == dice[-1]
            if are_all_alike and sheet.rules.joker.is_joker(dice, sheet.filled):
                offer = sheet.offer(dice)
                roll = self._lattice.index(dice)
                for row, box in enumerate(sheet.open_boxes):
                    self.points[row, roll] = offer.points.get(box, 0)
                    self._extras[row, roll] = offer.extra if box in offer.points else -np.inf
