"""Which states need solving, and which can borrow the value of another."""

from collections.abc import Callable, Iterator
from functools import cache, partial, reduce
from math import ceil
from operator import or_

import numpy as np

from clubroom.yahtzee.computers.solver.scoring import Scoring, States, Whole
from clubroom.yahtzee.computers.solver.workspace import Floats


class Layer:
    """Every sheet with so many boxes open. `boxes` and `earns` list them, but for upper totals."""

    def __init__(
        self, scoring: Scoring, open_count: int, stand_ins: Callable[[int], Whole]
    ) -> None:
        self._bonus = scoring.rules.bonus
        every = np.arange(1 << len(scoring.rules.boxes))
        masks = every[np.bitwise_count(every) == open_count]
        self.boxes = np.concatenate([masks, masks[~masks & scoring.joker_bit > 0]])
        self.earns = (np.arange(len(self.boxes)) >= len(masks)).astype(np.intp)
        patterns, which = np.unique(self.boxes & scoring.upper_bits, return_inverse=True)
        self._stand_ins = np.array([stand_ins(int(each)) for each in patterns])[which]
        self._is_solved = self._stand_ins == np.arange(self._bonus.threshold + 1)
        sheets, upper = np.nonzero(self._is_solved)
        self.states = States(self.boxes[sheets], upper, self.earns[sheets])

    def batches(self, most: int, multiple: int = 1) -> list[States]:
        """Of equal size, and a multiple of so many unless the layer is small."""
        size = len(self.states.boxes)
        count = multiple * ceil(size / most / multiple) if size > most / 2 else 1
        return [States(*each) for each in np.array_split(np.array(self.states), count, axis=1)]

    def spread(self, values: Floats) -> Floats:
        """From a value for each state that was solved, to one for each sheet and upper total."""
        places = self._is_solved.cumsum().reshape(self._is_solved.shape) - 1
        table = values[..., np.take_along_axis(places, self._stand_ins, axis=1)]
        is_lost = ~self._is_solved & (self._stand_ins == self._bonus.threshold)
        return np.asarray(table - is_lost * np.float32(self._bonus.points))


def layers_of(scoring: Scoring) -> Iterator[Layer]:
    """From one box open to all of them."""
    stand_ins = cache(partial(_stand_ins, scoring))
    return (Layer(scoring, count + 1, stand_ins) for count in range(len(scoring.rules.boxes)))


def _stand_ins(scoring: Scoring, open_boxes: int) -> Whole:
    """For each upper total, the one to solve in its place.

    Totals are alike if the same least score to come would bring them the bonus. If none would, the
    sheet plays as one that has it already. So does one that can't occur, which nobody asks about.
    """
    threshold, stand_ins = scoring.rules.bonus.threshold, []
    so_far, to_come = _sums(scoring, scoring.upper_bits & ~open_boxes), _sums(scoring, open_boxes)
    lowest: dict[int, int] = {}
    for total in range(threshold):
        enough = to_come >> threshold - total << threshold - total
        least = enough & -enough
        stand_ins.append(
            lowest.setdefault(least, total) if least and so_far >> total & 1 else threshold
        )
    return np.array([*stand_ins, threshold])


def _sums(scoring: Scoring, boxes: int) -> int:
    """A bit for each total that these boxes can make."""
    sums = 1
    for box, scores in enumerate(scoring.scores):
        if boxes >> box & 1:
            sums = reduce(or_, (sums << score for score in scores.tolist()))
    return sums
