"""The value of every sheet, for a rule set small enough to allow it."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.computers.solver.layers import layers_of
from clubroom.yahtzee.computers.solver.scoring import Future, Scoring, States
from clubroom.yahtzee.computers.solver.turns import TurnSolver
from clubroom.yahtzee.computers.solver.workspace import Floats

_MOST_STATES = 16_000
# Any more would only queue for the interpreter.
_THREADS = 2


class ExactValues:
    """By open boxes, by whether a joker earns its extra, and by upper total."""

    def __init__(self, scoring: Scoring, arrays: dict[str, Floats] | None = None) -> None:
        bonus, self._scoring = scoring.rules.bonus, scoring
        shape = (1 << len(scoring.rules.boxes), 1 + bool(scoring.joker_bit), bonus.threshold + 1)
        self._table = arrays["table"].reshape(shape) if arrays else np.zeros(shape, np.float32)
        self._table[0, :, bonus.threshold] = bonus.points

    @property
    def arrays(self) -> dict[str, Floats]:
        return {"table": self._table}

    def is_estimate(self, open_count: int) -> bool:
        return False

    def future(self, open_count: int) -> Future:
        return self._look_up

    def solve(self, progress: Progress) -> None:
        """Each layer needs only the one with a box fewer, so its batches can go side by side."""
        solve, done = partial(TurnSolver(self._scoring).solve, future=self._look_up), 0.0
        progress(done)
        with ThreadPoolExecutor(_THREADS) as pool:
            for layer in layers_of(self._scoring):
                (values,) = np.hstack(list(pool.map(solve, layer.batches(_MOST_STATES, _THREADS))))
                self._table[layer.boxes, layer.earns] = layer.spread(values)
                progress(done := done + int(np.sum(layer.earns == 0)) / len(self._table))

    def _look_up(self, states: States) -> Floats:
        _, flags, totals = self._table.shape
        return self._table.take((states.boxes * flags + states.earns) * totals + states.upper)[None]
