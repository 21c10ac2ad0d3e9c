"""The value of every sheet, for a rule set small enough to allow it."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.computers.solver.attitudes import Attitude
from clubroom.yahtzee.computers.solver.layers import layers_of
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Floats, Future, States
from clubroom.yahtzee.computers.solver.turns import TurnSolver

_LARGEST_BATCH = 10_000
# Any more would only queue for the interpreter.
_THREADS = 2
_FULL_SHEET = 0  # The mask with no box open.


class ExactValues:
    """A table of what every sheet is worth, for a rule set in which rolls can't be saved.

    The table is indexed by a state: `[open_boxes, earns_extra, upper_total]`. For Yahtzee its shape
    is (8192, 2, 64). Give the `arrays` of an earlier solution, or else call `solve`.
    """

    def __init__(
        self, scoring: ScoringTables, attitude: Attitude, arrays: dict[str, Floats] | None = None
    ) -> None:
        self._scoring = scoring
        self._attitude = attitude
        bonus = scoring.rules.bonus
        shape = scoring.shape_of_states
        self._table = arrays["table"].reshape(shape) if arrays else np.zeros(shape, np.float32)
        self._table[_FULL_SHEET, :, bonus.threshold] = bonus.points

    @property
    def arrays(self) -> dict[str, Floats]:
        """The solution, in the form that the cache keeps."""
        return {"table": self._table}

    def is_estimate(self, open_count: int) -> bool:
        """Tell whether sheets with so many open boxes are only estimated. Here none is."""
        return False

    def future(self, open_count: int) -> Future:
        """Give the function that values sheets with so many open boxes."""
        return self._look_up

    def solve(self, progress: Progress) -> None:
        """Fill in the table a layer at a time, from one open box up.

        Each layer needs only the one with a box fewer, so its batches can go side by side.
        """
        solver = TurnSolver(self._scoring, self._attitude)
        solve_batch = partial(solver.solve, future=self._look_up)
        share_done = 0.0
        progress(share_done)
        with ThreadPoolExecutor(_THREADS) as pool:
            for layer in layers_of(self._scoring):
                batches = layer.batches(_LARGEST_BATCH, _THREADS)
                by_rolls_saved = np.hstack(list(pool.map(solve_batch, batches)))
                self._table[layer.open_boxes, layer.earns_extra] = layer.expand(by_rolls_saved[0])
                share_done += layer.mask_count / len(self._table)
                progress(share_done)

    def _look_up(self, states: States) -> Floats:
        # This is `table[open_boxes, earns_extra, upper_total]`, by one flat index for speed.
        _, flag_count, total_count = self._table.shape
        rows = states.open_boxes * flag_count + states.earns_extra
        values = self._table.take(rows * total_count + states.upper_total)
        return values[np.newaxis]
