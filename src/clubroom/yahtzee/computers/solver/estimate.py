"""Values for a rule set too large to solve: exact near the end, and fitted before that."""

from functools import partial
from math import comb

import numpy as np

from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.computers.solver.layers import layers_of
from clubroom.yahtzee.computers.solver.scoring import Future, Scoring, States, Whole
from clubroom.yahtzee.computers.solver.turns import TurnSolver
from clubroom.yahtzee.computers.solver.workspace import Floats

# A turn with one box more leads only to these, and so is exact too.
_EXACT_UP_TO = 3
_SAMPLES = 2000
_ROLL_BUDGETS = (1, 2, 4, 7, 12, 20)
# Powers of the bonus's chance, so that the fit can bend it. They are worth five points a game.
_POWERS = (1 / 8, 1 / 4, 1 / 2, 1, 2, 4)
_RIDGE = 1e-4


class EstimatedValues:
    """Each layer is fitted by least squares, for each count of saved rolls, to random sheets."""

    def __init__(self, scoring: Scoring, arrays: dict[str, Floats] | None = None) -> None:
        self._scoring = scoring
        self._count = len(scoring.rules.boxes)
        self._uppers = np.flatnonzero(scoring.is_upper)
        self._pairs = np.triu_indices(self._count)  # A box paired with itself is the box alone.
        self._bonus_chances = self._chances_of_the_bonus()
        self._arrays = {str(n): arrays[str(n)] for n in range(self._count)} if arrays else {}
        every = np.arange(1 << self._count)
        sizes = np.bitwise_count(every)
        self._masks = [every[sizes == count] for count in range(_EXACT_UP_TO + 1)]

    @property
    def arrays(self) -> dict[str, Floats]:
        return self._arrays

    def is_estimate(self, open_count: int) -> bool:
        return open_count > _EXACT_UP_TO

    def future(self, open_count: int) -> Future:
        known = self._arrays[str(open_count)]
        if self.is_estimate(open_count):
            return partial(self._estimate, known)
        return partial(_look_up, known, self._masks[open_count])

    def solve(self, progress: Progress) -> None:
        bonus, solver = self._scoring.rules.bonus, TurnSolver(self._scoring)
        last = np.zeros((self._scoring.most_saved(0) + 1, 1, bonus.threshold + 1), np.float32)
        last[..., bonus.threshold] = bonus.points
        self._arrays["0"], chance = last, np.random.default_rng(1)
        layers = layers_of(self._scoring)
        for count in range(1, self._count):
            progress(1 - (1 - (count - 1) / self._count) ** 2)
            solve = partial(
                solver.solve,
                future=self.future(count - 1),
                most_saved=self._scoring.most_saved(count),
            )
            if self.is_estimate(count):
                states = self._random_states(count, chance)
                terms = self._terms(states).astype(float)
                squares = terms @ terms.T + _RIDGE * np.eye(len(terms))
                known = np.linalg.solve(squares, terms @ solve(states).T).T
            else:
                layer = next(layers)
                known = layer.spread(np.hstack([solve(each) for each in layer.batches(_SAMPLES)]))
            self._arrays[str(count)] = known.astype(np.float32)

    def _estimate(self, weights: Floats, states: States) -> Floats:
        whole = np.broadcast_arrays(*states)
        flat = States(*(each.ravel() for each in whole))
        return np.asarray(weights @ self._terms(flat)).reshape(-1, *whole[0].shape)

    def _random_states(self, count: int, chance: np.random.Generator) -> States:
        is_open = chance.random((_SAMPLES, self._count)).argsort(axis=1) < count
        dice, boxes = self._scoring.rules.dice, self._scoring.rules.boxes
        alike = chance.binomial(
            dice, chance.uniform(0.45, 0.8, (_SAMPLES, 1)), (_SAMPLES, len(self._uppers))
        )
        upper = (alike * ~is_open[:, self._uppers]) @ [boxes[n].face or 0 for n in self._uppers]
        masks = is_open @ (1 << np.arange(self._count))
        return States(masks, np.minimum(upper, self._scoring.rules.bonus.threshold), 0 * masks)

    def _terms(self, states: States) -> Floats:
        """Boxes, pairs of boxes, and the chances of the bonus. Without pairs it hoards rolls."""
        bits: Whole = states.boxes >> np.arange(self._count)[:, None] & 1
        pattern = (1 << np.arange(len(self._uppers))) @ bits[self._uppers]
        bonus, is_open = self._bonus_chances[:, pattern, states.upper], bits.astype(np.float32)
        pairs = is_open[self._pairs[0]] * is_open[self._pairs[1]]
        uppers_open = is_open[self._uppers].sum(axis=0)
        return np.vstack([pairs, bonus * uppers_open, *(bonus**power for power in _POWERS)])

    def _chances_of_the_bonus(self) -> Floats:
        """By the rolls spent on each open upper box, by which are open, and by upper total."""
        rules = self._scoring.rules
        totals = np.arange(rules.bonus.threshold + 1)
        chances = np.zeros((len(_ROLL_BUDGETS), 1 << len(self._uppers), len(totals)), np.float32)
        chances[:, 0, -1] = 1
        hit = 1 - (5 / 6) ** np.array(_ROLL_BUDGETS)[:, None]
        for pattern in range(1, chances.shape[1]):
            place = pattern.bit_length() - 1
            face = rules.boxes[self._uppers[place]].face or 0
            for alike in range(rules.dice + 1):
                odds = comb(rules.dice, alike) * hit**alike * (1 - hit) ** (rules.dice - alike)
                after = np.minimum(totals + face * alike, totals[-1])
                chances[:, pattern] += odds * chances[:, pattern - (1 << place), after]
        return chances


def _look_up(table: Floats, masks: Whole, states: States) -> Floats:
    rows = np.minimum(masks.searchsorted(states.boxes), len(masks) - 1)
    return table[:, rows, states.upper]
