"""Grouping sheets by their number of open boxes, and solving only one of each equivalent set.

The upper total matters only for whether the bonus will be reached. So for most totals another
total, its *stand-in*, is played in just the same way, and only the stand-ins are solved.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import ceil

import numpy as np

from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Floats, Integers, States


class Layer:
    """All the sheets with one number of open boxes, which don't depend on each other.

    Picture them as a grid with a column for each upper total. A row is a set of open boxes and
    whether a joker earns its extra: `open_boxes` and `earns_extra` give those for each row.
    `batches` hands out the cells that must be solved, and `expand` fills the grid from them.
    """

    def __init__(
        self, scoring: ScoringTables, open_count: int, stand_ins_for: Callable[[int], Integers]
    ) -> None:
        self._bonus = scoring.rules.bonus
        masks = masks_with(open_count, len(scoring.rules.boxes))
        self.mask_count = len(masks)

        # Once the joker box is filled, a set of boxes has a second row, in which jokers earn.
        with_joker_box_filled = masks[(~masks & scoring.joker_bit) > 0]
        self.open_boxes = np.concatenate([masks, with_joker_box_filled])
        self.earns_extra = (np.arange(len(self.open_boxes)) >= len(masks)).astype(np.intp)

        # Rows with the same upper boxes open have the same stand-ins.
        upper_masks, mask_of_row = np.unique(
            self.open_boxes & scoring.upper_bits, return_inverse=True
        )
        # These two have the grid's shape: (rows, upper totals).
        self._stand_ins = np.array([stand_ins_for(int(mask)) for mask in upper_masks])[mask_of_row]
        self._is_solved = self._stand_ins == np.arange(self._bonus.threshold + 1)

        rows, upper_totals = np.nonzero(self._is_solved)
        self._to_solve = States(self.open_boxes[rows], upper_totals, self.earns_extra[rows])

    def batches(self, largest: int, threads: int = 1) -> list[States]:
        """Divide the states to solve into equal batches, as many for each thread.

        A small layer is left as one batch.
        """
        state_count = len(self._to_solve.open_boxes)
        batch_count = 1
        if state_count > largest / 2:
            batch_count = threads * ceil(state_count / largest / threads)
        fields_by_states = np.array(self._to_solve)
        return [States(*batch) for batch in np.array_split(fields_by_states, batch_count, axis=1)]

    def rows(self) -> list[States]:
        """Divide the states to solve by row, so that those of a batch differ only in the total."""
        ends_of_rows = self._is_solved.sum(axis=1).cumsum()
        fields_by_states = np.array(self._to_solve)
        return [States(*row) for row in np.split(fields_by_states, ends_of_rows[:-1], axis=1)]

    def places_of_stand_ins(self) -> Integers:
        """Say where, among the solved states, each cell's stand-in is. The shape is the grid's."""
        own_places = self._is_solved.cumsum().reshape(self._is_solved.shape) - 1
        return np.take_along_axis(own_places, self._stand_ins, axis=1)

    def expand(self, values: Floats) -> Floats:
        """Turn the values of the solved states into values for the whole grid.

        The shape goes from (..., states, in the batches' order) to (..., rows, upper totals).
        """
        places = self.places_of_stand_ins()
        # A sheet that can't reach the bonus borrows from one that has it, so it must give it back.
        is_bonus_lost = ~self._is_solved & (self._stand_ins == self._bonus.threshold)
        return np.asarray(values[..., places] - is_bonus_lost * np.float32(self._bonus.points))


def layers_of(scoring: ScoringTables) -> Iterator[Layer]:
    """Make the layers in the order that they are solved, from one box open to all of them."""
    stand_ins_for = cache(partial(_stand_ins, scoring))
    for open_count in range(1, len(scoring.rules.boxes) + 1):
        yield Layer(scoring, open_count, stand_ins_for)


def masks_with(open_count: int, box_count: int) -> Integers:
    """List, in rising order, every bit mask that has so many of the boxes open."""
    every_mask = np.arange(1 << box_count)
    return np.asarray(every_mask[np.bitwise_count(every_mask) == open_count])


def _stand_ins(scoring: ScoringTables, open_upper_boxes: int) -> Integers:
    """Choose, for each upper total up to the threshold, the total to solve in its place.

    Totals are alike if the same least score to come would bring them the bonus, and the lowest of
    them stands in for the rest. If no score would, the sheet plays as one that has the bonus
    already. So does a total that can't occur, which nobody asks about.
    """
    threshold = scoring.rules.bonus.threshold
    totals_so_far = _possible_totals(scoring, scoring.upper_bits & ~open_upper_boxes)
    scores_to_come = sorted(_possible_totals(scoring, open_upper_boxes))
    lowest_total_needing: dict[int, int] = {}
    stand_ins = [threshold] * (threshold + 1)
    for total in range(threshold):
        shortfall = threshold - total
        if total in totals_so_far and shortfall <= scores_to_come[-1]:
            least_enough = scores_to_come[bisect_left(scores_to_come, shortfall)]
            stand_ins[total] = lowest_total_needing.setdefault(least_enough, total)
    return np.array(stand_ins)


def _possible_totals(scoring: ScoringTables, mask: int) -> set[int]:
    """Find every total that the boxes in a mask can add up to."""
    totals = {0}
    for box, scores in enumerate(scoring.scores):
        if mask & (1 << box):
            totals = {total + score for score in scores.tolist() for total in totals}
    return totals
