"""The lattice of kept dice, for many states at once and in place."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from clubroom.yahtzee.computers.solver.layout import Layout
from clubroom.yahtzee.model.dice import FACES

Floats = NDArray[np.float32]

_FLOATS_IN_A_CACHE_LINE = 16


class Workspace:
    """A row for each way to keep dice, and a column for each state."""

    def __init__(self, layout: Layout, width: int) -> None:
        self._chances = layout.chances
        rows = _aligned(sum(map(prod, layout.shapes.values())), width)
        self.rolls = rows[-len(layout.rolls) :]
        blocks = {}
        for block, shape in layout.shapes.items():
            blocks[block], rows = rows[: prod(shape)].reshape(*shape, width), rows[prod(shape) :]
        self._links = [
            [(blocks[block][fewer], blocks[larger][more]) for fewer, larger, more in links]
            for block, links in layout.links.items()
        ]

    def allow_a_reroll(self) -> None:
        """Raise each roll to its best keep. Both passes go one die at a time."""
        for (block, with_one), (_, with_four), *others in reversed(self._links):
            np.add(with_one, with_four, out=block)
            for fewer, more in others:
                np.add(fewer, more, out=fewer)
            np.multiply(block, 1 / len(FACES), out=block)
        for links in self._links:
            for fewer, more in links:
                np.maximum(more, fewer, out=more)

    def average(self) -> Floats:
        """Over a throw of all the dice. Not by BLAS, whose idle threads would burn the time."""
        return np.asarray(np.einsum("r,rs->s", self._chances, self.rolls))


def width_for(states: int) -> int:
    """An odd number of cache lines, so that rows don't compete for the same places in the cache."""
    return (-(-states // _FLOATS_IN_A_CACHE_LINE) | 1) * _FLOATS_IN_A_CACHE_LINE


def _aligned(rows: int, width: int) -> Floats:
    """Starting on a cache line, which is a tenth faster."""
    room = np.empty(rows * width + _FLOATS_IN_A_CACHE_LINE, np.float32)
    skip = -room.ctypes.data // room.itemsize % _FLOATS_IN_A_CACHE_LINE
    return room[skip:][: rows * width].reshape(rows, width)
