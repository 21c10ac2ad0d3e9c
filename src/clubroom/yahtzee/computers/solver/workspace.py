"""The array in which rerolls are worked out, for many states at once and in place."""

from math import ceil, prod
from typing import NamedTuple

import numpy as np

from clubroom.yahtzee.computers.solver.layout import KeepLayout
from clubroom.yahtzee.computers.solver.states import Floats
from clubroom.yahtzee.model.dice import FACES

_FLOATS_IN_A_CACHE_LINE = 16


class _LinkedViews(NamedTuple):
    """Two views of the workspace, of one shape: some keeps, and the same with one more die."""

    smaller: Floats
    larger: Floats


class Workspace:
    """A table of values with a row for each way to keep dice, and a column for each state.

    `rolls` is a view of its last rows, with the shape (rolls, states). The caller writes there what
    each roll is worth if it is scored, and then calls `allow_a_reroll` once for each reroll.
    """

    def __init__(self, layout: KeepLayout, width: int) -> None:
        self._roll_chances = layout.roll_chances
        row_count = sum(prod(shape) for shape in layout.shapes.values())
        table = _aligned_table(row_count, width)
        self.rolls = table[-len(layout.rolls) :]

        # Each block is a view of its own rows, with the shape (low dice, high dice, states).
        blocks = {}
        start = 0
        for block, shape in layout.shapes.items():
            stop = start + prod(shape)
            blocks[block] = table[start:stop].reshape(*shape, width)
            start = stop

        # The views are made once, so that a reroll is nothing but arithmetic.
        self._links_by_block = [
            [
                _LinkedViews(
                    blocks[block][link.keeps], blocks[link.larger_block][link.larger_keeps]
                )
                for link in links
            ]
            for block, links in layout.links.items()
        ]

    def allow_a_reroll(self) -> None:
        """Raise each roll's value to that of its best keep. Both passes go one die at a time."""
        self._average_into_keeps()
        self._raise_to_best_keeps()

    def average(self) -> Floats:
        """Average the rolls over a throw of all the dice. The shape is (states,)."""
        # Not `@`, which calls BLAS, whose idle threads would burn the time.
        return np.asarray(np.einsum("r,rs->s", self._roll_chances, self.rolls))

    def _average_into_keeps(self) -> None:
        """From the most dice down, make each keep the mean of its six keeps with one more die."""
        for adding_a_one, adding_a_four, *other_links in reversed(self._links_by_block):
            # These two cover the whole block, so their sum overwrites whatever was there.
            block = adding_a_one.smaller
            np.add(adding_a_one.larger, adding_a_four.larger, out=block)
            for link in other_links:
                np.add(link.smaller, link.larger, out=link.smaller)
            np.multiply(block, 1 / len(FACES), out=block)

    def _raise_to_best_keeps(self) -> None:
        """From no dice up, make each row the best of itself and its keeps with one die fewer."""
        for links in self._links_by_block:
            for link in links:
                np.maximum(link.larger, link.smaller, out=link.larger)


def padded_width(state_count: int) -> int:
    """Round a number of states up to an odd number of cache lines.

    Rows of that width don't compete for the same places in the processor's cache.
    """
    lines = ceil(state_count / _FLOATS_IN_A_CACHE_LINE)
    if lines % 2 == 0:
        lines += 1
    return lines * _FLOATS_IN_A_CACHE_LINE


def _aligned_table(rows: int, width: int) -> Floats:
    """Allocate a table that starts on a cache line, which is a tenth faster."""
    memory = np.empty(rows * width + _FLOATS_IN_A_CACHE_LINE, np.float32)
    address_in_floats = memory.ctypes.data // memory.itemsize
    start = -address_in_floats % _FLOATS_IN_A_CACHE_LINE
    return memory[start : start + rows * width].reshape(rows, width)
