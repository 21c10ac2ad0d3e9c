"""How many more points a sheet may make, and so who may win."""

from collections.abc import Sequence
from math import pi, sqrt
from typing import NamedTuple

import numpy as np

from clubroom.yahtzee.computers.last_turn import LastTurnChances
from clubroom.yahtzee.computers.lattice import Values
from clubroom.yahtzee.computers.solver.attitudes import CAUTION
from clubroom.yahtzee.computers.solver.cache import SheetValues
from clubroom.yahtzee.computers.solver.chances import MOST_OPEN_BOXES, ExactChances
from clubroom.yahtzee.computers.solver.outcomes import Outcomes
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Floats, Integers, States
from clubroom.yahtzee.model.sheet import Sheet

# No sheet has a chance worth counting of making more than this.
MOST_POINTS_TO_COME = 1200
_LEAST_CHANCE_COUNTED = 1e-7
# It keeps an estimated variance above zero.
_LEAST_VARIANCE = 0.01


class Target(NamedTuple):
    """The points that a player must still make, as the chance that they need each number."""

    needs: Integers
    chances: Values

    @classmethod
    def sure(cls, need: int) -> "Target":
        """Make the target of a player who knows just what they need."""
        return cls(np.array([min(need, 2 * MOST_POINTS_TO_COME)]), np.ones(1))


class Forecast:
    """The chance that a sheet makes at least so many more points, and what follows from that.

    Near the end it comes from `exact_chances` if the rule set has them, and else from `last_turn`.
    Before that it is a normal curve. Its middle is the sheet's entry in `means`, and its variance
    comes from how much less the sheet is worth in `cautious_values`. Each player's points are taken
    to be independent.
    """

    def __init__(
        self,
        scoring: ScoringTables,
        means: SheetValues,
        cautious_values: SheetValues,
        exact_chances: ExactChances | None,
        last_turn: LastTurnChances,
    ) -> None:
        self._scoring = scoring
        self._means = means
        self._cautious_values = cautious_values
        self._exact_chances = exact_chances
        self._last_turn = last_turn

    def is_exact(self, open_count: int) -> bool:
        """Tell whether the chances of sheets with so many open boxes are exact."""
        return open_count <= (MOST_OPEN_BOXES if self._exact_chances else 1)

    def shares(self, sheets: Sequence[Sheet]) -> list[float]:
        """Give each sheet's chance of the highest total, between turns. A tie is shared."""
        at_most = self._chances_of_at_most(sheets, _possible_totals(sheets))
        exactly = np.diff(at_most, prepend=0).clip(0)  # Rounding errors could take it below zero.
        beaten = (at_most - exactly / 2).clip(0)
        wins = [
            float(exactly[player] @ np.delete(beaten, player, axis=0).prod(axis=0))
            for player in range(len(sheets))
        ]
        return [win / sum(wins) for win in wins]

    def target_to_beat(self, rivals: Sequence[Sheet], total: int) -> Target:
        """Work out what a player with this total needs, to beat the best of their rivals."""
        totals = _possible_totals(rivals)
        best_exactly = np.diff(self._chances_of_at_most(rivals, totals).prod(axis=0), prepend=0)
        # A tie is half a win: half the time it is enough, and half the time one more is needed.
        chances = (best_exactly + np.roll(best_exactly, 1)) / 2
        counts = chances > _LEAST_CHANCE_COUNTED
        return Target(totals[counts] - total, chances[counts] / chances[counts].sum())

    def of_outcomes(self, outcomes: Outcomes, target: Target, saved: int) -> Values:
        """Give the chance of meeting the target after each outcome, with so many rolls saved."""
        sheet = outcomes.sheet
        states, gains = outcomes.after(self._scoring.state_of(sheet))
        needs = target.needs - gains[:, None]
        return self._of_making(len(sheet.open_boxes) - 1, states, saved, needs) @ target.chances

    def _chances_of_at_most(self, sheets: Sequence[Sheet], totals: Integers) -> Values:
        """Give the chance that each sheet ends on at most each total: (sheets, totals)."""
        chances_of_more = [
            self._of_making(
                len(sheet.open_boxes),
                self._scoring.state_of(sheet),
                sheet.saved_rolls,
                needs=(totals - sheet.total + 1)[None],
            )
            for sheet in sheets
        ]
        return 1 - np.vstack(chances_of_more)

    def _of_making(self, open_count: int, states: States, saved: int, needs: Integers) -> Values:
        """Give each state's chance of making at least each of its needs: (states, needs)."""
        if not open_count:
            return (needs <= 0).astype(float)
        if self._exact_chances and self.is_exact(open_count):
            return self._exact_chances.of_making(states, needs).astype(float)
        if open_count == 1:
            return self._last_turn.of_making(states, saved, needs)
        means = self._means.future(open_count)(states)[saved]
        cautious = self._cautious_values.future(open_count)(states)[saved]
        spreads = np.sqrt(np.maximum(2 * (means - cautious) / CAUTION, _LEAST_VARIANCE))
        # The solver's values include the bonus even when the sheet has it already.
        bonus = self._scoring.rules.bonus
        to_come = means - bonus.points * (states.upper_total >= bonus.threshold)
        # Points are whole numbers, so to make N is to come above N − ½.
        surplus = (to_come[:, None] - needs + 0.5).astype(np.float32)
        return np.where(needs <= 0, 1, _normal_below(surplus / spreads[:, None])).astype(float)


def _possible_totals(sheets: Sequence[Sheet]) -> Integers:
    """List the totals that the winner among these sheets may end on."""
    highest = max(sheet.total for sheet in sheets)
    return np.arange(highest - 1, highest + MOST_POINTS_TO_COME)


def _normal_below(deviations: Floats) -> Floats:
    """Give the normal distribution's chance of being below each number of standard deviations.

    NumPy has no such function. This is E. Page's approximation (1977), which is good to 0.0002.
    """
    stretched = sqrt(2 / pi) * deviations * (1 + 0.044715 * deviations * deviations)
    return np.asarray((1 + np.tanh(stretched)) / 2)
