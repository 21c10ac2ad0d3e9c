"""The best chance of making so many more points, for every sheet near the end of a game."""

from itertools import islice
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.computers.solver.layers import layers_of
from clubroom.yahtzee.computers.solver.layout import KeepLayout
from clubroom.yahtzee.computers.solver.outcomes import Outcomes
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Floats, Integers, States
from clubroom.yahtzee.computers.solver.workspace import Workspace, padded_width

# Each box more would make the tables about six times as large, and as slow to solve.
MOST_OPEN_BOXES = 3
# A state takes a column for each N, so more at once would only cost memory.
_LARGEST_BATCH = 6


class ExactChances:
    """Tables of the chance of making at least N more points, when playing for just that N.

    They are for sheets with up to `MOST_OPEN_BOXES` open, in a rule set that saves no rolls. The
    points include bonuses not yet earned. The method is that of `ExactValues`, with a chance for
    each N in place of one value.

    A sheet's *curve* is its chance for each N from 0 up, which falls from 1 to 0. Sheets that play
    alike share one. Give the `arrays` of an earlier solution, or else call `solve`.
    """

    def __init__(
        self, scoring: ScoringTables, arrays: dict[str, NDArray[Any]] | None = None
    ) -> None:
        self._scoring = scoring
        rules = scoring.rules
        self._layout = KeepLayout(rules.dice)
        self._rolls_in_layout = [scoring.rolls.index(roll) for roll in self._layout.rolls]
        if arrays:
            self._curves: Floats = arrays["curves"]
            self._curve_numbers: NDArray[np.int32] = arrays["curve_numbers"]
            return
        most_in_a_turn = scoring.points.max() + scoring.joker_extra
        out_of_reach = MOST_OPEN_BOXES * most_in_a_turn + rules.bonus.points + 1
        # The shape is (curves, N). The first is a full sheet's, which can make only 0 more.
        self._curves = np.zeros((1, out_of_reach + 1), np.float32)
        self._curves[0, 0] = 1
        # Which curve a state has: `[open_boxes, earns_extra, upper_total]`.
        self._curve_numbers = np.zeros(scoring.shape_of_states, np.int32)

    @property
    def arrays(self) -> dict[str, NDArray[Any]]:
        """The solution, in the form that the cache keeps."""
        return {"curves": self._curves, "curve_numbers": self._curve_numbers}

    def of_making(self, states: States, needs: Integers) -> Floats:
        """Look up each state's chance of each need. `needs` has one more axis than the states."""
        within_table = needs.clip(0, self._curves.shape[1] - 1)
        return np.asarray(self._curves[self._numbers_of(states)[..., None], within_table])

    def solve(self, progress: Progress) -> None:
        """Add the curves a layer at a time, from one open box up."""
        layers = list(islice(layers_of(self._scoring), MOST_OPEN_BOXES))
        row_count = sum(len(layer.open_boxes) for layer in layers)
        rows_done = 0
        for layer in layers:
            lengths = np.count_nonzero(self._curves, axis=1)
            start = len(self._curves)
            places = layer.places_of_stand_ins()
            self._curve_numbers[layer.open_boxes, layer.earns_extra] = start + places
            self._curves = np.pad(self._curves, ((0, places.max() + 1), (0, 0)))
            for row in layer.rows():
                progress(rows_done / row_count)
                self._curves[self._numbers_of(row)] = self._solve_row(row, lengths)
                rows_done += 1

    def _numbers_of(self, states: States) -> NDArray[np.int32]:
        return self._curve_numbers[states.open_boxes, states.earns_extra, states.upper_total]

    def _solve_row(self, row: States, lengths: Integers) -> Floats:
        """Make the curves of states that differ only in their upper totals.

        `lengths` says at which N each of the curves so far falls to 0.
        """
        sheet = self._scoring.sheet_like(row.open_boxes[0], row.earns_extra[0])
        outcomes = Outcomes(sheet, self._scoring)
        batch_count = ceil(len(row.upper_total) / _LARGEST_BATCH)
        batches = np.array_split(np.array(row)[..., None], batch_count, axis=1)
        return np.vstack([self._solve_batch(States(*each), outcomes, lengths) for each in batches])

    def _solve_batch(self, states: States, outcomes: Outcomes, lengths: Integers) -> Floats:
        """Make the curves of some states of a row, whose arrays have the shape (states, 1)."""
        next_states, gains = outcomes.after(states)  # The shape is (states, outcomes).
        needs = np.arange((gains + lengths[self._numbers_of(next_states)]).max())
        chances = self.of_making(next_states, needs - gains[..., None])

        # Each pair of a state and a need is one column of the workspace.
        by_outcome = chances.transpose(1, 0, 2).reshape(len(outcomes.boxes), -1)
        by_roll = outcomes.by_box_and_roll(by_outcome).max(axis=0)
        curves = np.zeros((len(gains), self._curves.shape[1]), np.float32)
        curves[:, : len(needs)] = self._before_first_roll(by_roll).reshape(len(gains), -1)
        curves[:, 0] = 1  # Whatever the rounding errors.
        return curves

    def _before_first_roll(self, by_roll: Floats) -> Floats:
        """Work back through a turn, from what each last roll is worth: (rolls, columns)."""
        column_count = by_roll.shape[1]
        workspace = Workspace(self._layout, padded_width(column_count))
        workspace.rolls[:, :column_count] = by_roll[self._rolls_in_layout]
        workspace.rolls[:, column_count:] = 0
        for _ in range(self._scoring.rules.rerolls.per_turn):
            workspace.allow_a_reroll()
        return workspace.average()[:column_count]
