"""Values for a rule set too large to solve: exact near the end, and fitted before that.

A fitted value is a weighted sum of a sheet's *features*, such as "this box is open". The weights
are found a layer at a time. One turn of some random sheets is solved exactly, from the values of
the layer before, and least squares finds the weights that best reproduce the results.
"""

from functools import partial
from math import comb

import numpy as np

from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.computers.solver.attitudes import Attitude
from clubroom.yahtzee.computers.solver.layers import layers_of, masks_with
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Floats, Future, Integers, States
from clubroom.yahtzee.computers.solver.turns import TurnSolver

# The most open boxes that are solved exactly. A turn with one box more leads only to these sheets,
# and so is exact too.
_EXACT_UP_TO = 3
_SAMPLES = 2000
_SEED = 1  # Fixed, so that every copy of the expert plays alike.
# The share of the dice that count in a sample sheet's filled upper boxes lies between these.
_LEAST_UPPER_SHARE = 0.45
_MOST_UPPER_SHARE = 0.8
# The numbers of rolls, spent on each open upper box, for which the bonus's chance is a feature.
_ROLL_BUDGETS = (1, 2, 4, 7, 12, 20)
# Powers of the bonus's chance, so that the fit can bend it. They are worth five points a game.
_POWERS = (1 / 8, 1 / 4, 1 / 2, 1, 2, 4)
# A small penalty on large weights. Some features add up to others, so without it the fit would
# have no single solution.
_RIDGE = 1e-4


class EstimatedValues:
    """An estimate of what every sheet is worth, for each count of saved rolls.

    It holds an array for each count of open boxes, under that count as text:

    - Up to `_EXACT_UP_TO`, a table of values with the shape (rolls saved, masks, upper totals).
    - Above that, the fitted weights, with the shape (rolls saved, features).

    Give the `arrays` of an earlier solution, or else call `solve`.
    """

    def __init__(
        self, scoring: ScoringTables, attitude: Attitude, arrays: dict[str, Floats] | None = None
    ) -> None:
        self._scoring = scoring
        self._attitude = attitude
        self._box_count = len(scoring.rules.boxes)
        self._upper_boxes = np.flatnonzero(scoring.is_upper)
        # Every pair of boxes. A box paired with itself is the box alone.
        self._firsts_of_pairs, self._seconds_of_pairs = np.triu_indices(self._box_count)
        self._bonus_chances = self._chances_of_the_bonus()
        self._exact_masks = [
            masks_with(open_count, self._box_count) for open_count in range(_EXACT_UP_TO + 1)
        ]
        self._arrays: dict[str, Floats] = {}
        if arrays:
            open_counts = range(self._box_count + 1)
            self._arrays = {str(count): arrays[str(count)] for count in open_counts}

    @property
    def arrays(self) -> dict[str, Floats]:
        """The solution, in the form that the cache keeps."""
        return self._arrays

    def is_estimate(self, open_count: int) -> bool:
        """Tell whether sheets with so many open boxes are only estimated."""
        return open_count > _EXACT_UP_TO

    def future(self, open_count: int) -> Future:
        """Give the function that values sheets with so many open boxes."""
        array = self._arrays[str(open_count)]
        if self.is_estimate(open_count):
            return partial(self._estimate, array)
        return partial(_look_up, array, self._exact_masks[open_count])

    def solve(self, progress: Progress) -> None:
        """Work out the arrays, from no open box up."""
        solver = TurnSolver(self._scoring, self._attitude)
        random = np.random.default_rng(_SEED)
        layers = layers_of(self._scoring)
        self._arrays["0"] = self._values_of_a_full_sheet()
        for open_count in range(1, self._box_count + 1):
            # The first layers have the most counts of saved rolls, and so take the longest.
            share_of_layers_left = 1 - (open_count - 1) / self._box_count
            progress(1 - share_of_layers_left**2)
            solve_batch = partial(
                solver.solve,
                future=self.future(open_count - 1),
                most_saved=self._scoring.most_saved(open_count),
            )
            if self.is_estimate(open_count):
                samples = self._random_states(open_count, random)
                array = self._fit_weights(samples, solve_batch(samples))
            else:
                layer = next(layers)
                values = np.hstack([solve_batch(batch) for batch in layer.batches(_SAMPLES)])
                array = layer.expand(values)
            self._arrays[str(open_count)] = array.astype(np.float32)

    def _values_of_a_full_sheet(self) -> Floats:
        bonus = self._scoring.rules.bonus
        table = np.zeros((self._scoring.most_saved(0) + 1, 1, bonus.threshold + 1), np.float32)
        table[..., bonus.threshold] = bonus.points
        return table

    def _fit_weights(self, samples: States, values: Floats) -> Floats:
        """Solve the normal equations of ridge regression. `values` is (rolls saved, samples)."""
        features = self._features(samples).astype(float)
        products = features @ features.T + _RIDGE * np.eye(len(features))
        return np.asarray(np.linalg.solve(products, features @ values.T).T, np.float32)

    def _estimate(self, weights: Floats, states: States) -> Floats:
        fields = np.broadcast_arrays(*states)
        in_a_row = States(*(field.ravel() for field in fields))
        return np.asarray(weights @ self._features(in_a_row)).reshape(-1, *fields[0].shape)

    def _random_states(self, open_count: int, random: np.random.Generator) -> States:
        """Invent sheets with so many open boxes, and upper totals such as real play brings."""
        rules = self._scoring.rules
        shuffled_boxes = random.random((_SAMPLES, self._box_count)).argsort(axis=1)
        is_open = shuffled_boxes < open_count  # The shape is (samples, boxes).
        masks = is_open @ (1 << np.arange(self._box_count))

        # How many dice count in each upper box. The shape is (samples, upper boxes).
        shares = random.uniform(_LEAST_UPPER_SHARE, _MOST_UPPER_SHARE, (_SAMPLES, 1))
        dice_counted = random.binomial(rules.dice, shares, (_SAMPLES, len(self._upper_boxes)))
        is_filled = ~is_open[:, self._upper_boxes]
        faces = [rules.boxes[box].face or 0 for box in self._upper_boxes]
        upper_totals = np.minimum((dice_counted * is_filled) @ faces, rules.bonus.threshold)
        return States(masks, upper_totals, earns_extra=np.zeros_like(masks))

    def _features(self, states: States) -> Floats:
        """Describe each state by its open boxes, pairs of them, and its chances of the bonus.

        Without the pairs, the expert hoards rolls. The shape is (features, states).
        """
        # 1 where a box is open, and otherwise 0. The shape is (boxes, states).
        bits: Integers = (states.open_boxes >> np.arange(self._box_count)[:, None]) & 1
        is_open = bits.astype(np.float32)
        are_both_open = is_open[self._firsts_of_pairs] * is_open[self._seconds_of_pairs]

        upper_masks = (1 << np.arange(len(self._upper_boxes))) @ bits[self._upper_boxes]
        # The shape is (roll budgets, states).
        bonus_chances = self._bonus_chances[:, upper_masks, states.upper_total]
        open_upper_count = is_open[self._upper_boxes].sum(axis=0)
        powers = [bonus_chances**power for power in _POWERS]
        return np.vstack([are_both_open, bonus_chances * open_upper_count, *powers])

    def _chances_of_the_bonus(self) -> Floats:
        """Tabulate the bonus's chance, if each open upper box is given a budget of rolls.

        The shape is (roll budgets, upper masks, upper totals). An upper mask has a bit for each
        upper box alone. Each mask's chances come from those of the mask without its highest box.
        """
        rules = self._scoring.rules
        threshold = rules.bonus.threshold
        totals = np.arange(threshold + 1)
        mask_count = 1 << len(self._upper_boxes)
        chances = np.zeros((len(_ROLL_BUDGETS), mask_count, len(totals)), np.float32)
        chances[:, 0, threshold] = 1
        # The chance that one die shows the wanted face within each budget.
        hit = 1 - (5 / 6) ** np.array(_ROLL_BUDGETS)[:, None]
        for mask in range(1, mask_count):
            highest = mask.bit_length() - 1
            other_boxes = mask - (1 << highest)
            face = rules.boxes[self._upper_boxes[highest]].face or 0
            for hits in range(rules.dice + 1):
                chance = comb(rules.dice, hits) * hit**hits * (1 - hit) ** (rules.dice - hits)
                totals_after = np.minimum(totals + face * hits, threshold)
                chances[:, mask] += chance * chances[:, other_boxes, totals_after]
        return chances


def _look_up(table: Floats, masks: Integers, states: States) -> Floats:
    """Read values from the table of an exact layer, whose sets of open boxes are `masks`."""
    # A box that was filled already gives a mask that is not in this layer. Its value is never
    # chosen, so any row will do.
    rows = np.minimum(masks.searchsorted(states.open_boxes), len(masks) - 1)
    return table[:, rows, states.upper_total]
