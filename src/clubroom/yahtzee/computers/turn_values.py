"""What each roll and move of one turn is worth, given what each ending of the turn is worth."""

from collections.abc import Callable
from functools import cache

import numpy as np

from clubroom.yahtzee.computers.lattice import Lattice, Values
from clubroom.yahtzee.computers.solver.outcomes import Outcomes
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.model.turn import Turn

_ROUNDING_ERROR = 1e-9


class TurnValues:
    """The worth of one sheet's turn, for every roll and any number of rerolls left.

    The solver keeps only what sheets are worth between turns, so the inside of the turn that is
    being played is worked out here. A worth is points for the expert, and a chance for the
    champion: `worths_of_outcomes` gives it for each outcome, when so many rolls are saved.

    An axis of open boxes is in the sheet's order, and an axis of rolls is in the lattice's.
    """

    def __init__(
        self, outcomes: Outcomes, worths_of_outcomes: Callable[[int], Values], lattice: Lattice
    ) -> None:
        self.outcomes = outcomes
        self._worths_of_outcomes: Callable[[int], Values] = cache(worths_of_outcomes)
        self._lattice = lattice
        self._rolls_by_rerolls_left: list[Values] = []

    def of_moves(self, turn: Turn) -> dict[Move, float]:
        """Value every legal move: the boxes in the sheet's order, and then the keeps."""
        by_box = self._of_scoring(turn.rerolls_left)[:, self._lattice.index(turn.dice)].tolist()
        worths: dict[Move, float] = {
            Score(box): worth
            for box, worth in zip(turn.sheet.open_boxes, by_box, strict=True)
            if worth > -np.inf
        }
        if turn.rerolls_left:
            keeps = self._lattice.keep_worths(turn.dice, self._of_rolls(turn.rerolls_left - 1))
            worths |= {Keep(kept): worth for kept, worth in keeps.items()}
        return worths

    def of_turn(self, turn: Turn) -> float:
        """Value the turn as it stands, averaged over any dice that are still to be thrown."""
        rerolls_left = turn.rerolls_left
        if turn.dice_to_roll and turn.rolls_made:
            rerolls_left -= 1  # The throw that is waited for is a reroll.
        return float(self._lattice.chances_after(turn.dice) @ self._of_rolls(rerolls_left))

    def endings(self, turn: Turn, keep: Keep) -> Values:
        """Follow the rest of the turn with the best play, and give the chance of each outcome.

        At each roll to come, the chance of the dice that are best scored at once goes to their best
        box, and the rest is carried on to the next roll.
        """
        endings = np.zeros(len(self.outcomes.boxes))
        roll_chances = self._lattice.chances_after(keep.dice)
        for rerolls_left in reversed(range(turn.rerolls_left)):
            worths = self._of_scoring(rerolls_left)
            # These two have an entry for each roll.
            stops = worths.max(axis=0) >= self._of_rolls(rerolls_left) - _ROUNDING_ERROR
            best_outcomes = self.outcomes.of_rolls[worths.argmax(axis=0), np.arange(len(stops))]
            endings += np.bincount(best_outcomes, roll_chances * stops, len(endings))
            if rerolls_left:
                next_rolls = self._of_rolls(rerolls_left - 1)
                roll_chances = self._lattice.follow_best_keeps(roll_chances * ~stops, next_rolls)
        return endings

    def of_outcomes(self, rerolls_left: int) -> Values:
        """Value each outcome, if the turn ends with so many rerolls unused."""
        return self._worths_of_outcomes(self.outcomes.sheet.rules.rerolls.saved(rerolls_left))

    def _of_scoring(self, rerolls_left: int) -> Values:
        """Value ending the turn in each box with each roll. The shape is (open boxes, rolls)."""
        return self.outcomes.by_box_and_roll(self.of_outcomes(rerolls_left))

    def _of_rolls(self, rerolls_left: int) -> Values:
        """Value each roll, by the better of scoring it and rerolling. The shape is (rolls,)."""
        known = self._rolls_by_rerolls_left
        for left in range(len(known), rerolls_left + 1):
            best = self._of_scoring(left).max(axis=0)
            if left:
                best = np.maximum(best, self._lattice.after_reroll(known[left - 1]))
            known.append(best)
        return known[rerolls_left]
