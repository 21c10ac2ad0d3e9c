"""The chance of making so many points in a sheet's last turn, with any number of saved rolls."""

from collections.abc import Callable
from functools import cache

import numpy as np

from clubroom.yahtzee.computers.lattice import Lattice, Values
from clubroom.yahtzee.computers.solver.outcomes import Outcomes
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Integers, States


class LastTurnChances:
    """The exact chances of sheets with one box open, for a rule set too large to have tables.

    One box is often all or nothing, which no normal curve fits. Each sheet is worked out when it
    is first asked about.
    """

    def __init__(self, scoring: ScoringTables, lattice: Lattice) -> None:
        self._scoring = scoring
        self._lattice = lattice
        self._gains: Callable[[int, int, int], Integers] = cache(self._gains_by_roll)
        self._chances: Callable[[int, int, int, int], Values] = cache(self._chances_by_roll)

    def of_making(self, states: States, saved: int, needs: Integers) -> Values:
        """Give each state's chance of making at least each of its needs: (states, needs)."""
        rerolls = self._scoring.rules.rerolls.per_turn + saved
        each_state = np.transpose(np.broadcast_arrays(*states)).tolist()
        rows = []
        for state, its_needs in zip(each_state, needs, strict=True):
            open_boxes, upper_total, earns_extra = state
            levels = np.unique(self._gains(open_boxes, upper_total, earns_extra))
            by_roll = self._chances(open_boxes, upper_total, earns_extra, rerolls)
            # To make a need is to make the least gain that covers it. None covers the last entry.
            by_level = np.append(self._lattice.average(by_roll), 0)
            rows.append(by_level[levels.searchsorted(its_needs)])
        return np.array(rows)

    def _gains_by_roll(self, open_boxes: int, upper_total: int, earns_extra: int) -> Integers:
        outcomes = Outcomes(self._scoring.sheet_like(open_boxes, earns_extra), self._scoring)
        state = States(*np.array([[open_boxes], [upper_total], [earns_extra]]))
        (outcome_of_each_roll,) = outcomes.of_rolls
        return np.asarray(outcomes.after(state).gains[outcome_of_each_roll])

    def _chances_by_roll(
        self, open_boxes: int, upper_total: int, earns_extra: int, rerolls: int
    ) -> Values:
        """Give each roll's chance of ending with each distinct gain or more: (rolls, gains)."""
        if not rerolls:
            gains = self._gains(open_boxes, upper_total, earns_extra)
            return np.asarray(gains[:, None] >= np.unique(gains), float)
        with_one_fewer = self._chances(open_boxes, upper_total, earns_extra, rerolls - 1)
        return np.maximum(with_one_fewer, self._lattice.after_reroll(with_one_fewer))
