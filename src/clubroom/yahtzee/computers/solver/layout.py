"""The order of the workspace's rows, of which there is one for each way to keep dice.

The solver's commonest step goes between each keep and the same keep with one more die. A call to
NumPy costs as much as a whole row's arithmetic, so the rows are laid out to be taken many at a
time, in slices.

To that end a keep is split into its low dice (ones to threes) and its high dice (fours to sixes).
Keeps with the same number of each form a *block*: a grid with the low dice along one axis and the
high dice along the other. This is the block with one low die and two high ones:

        44   45   46   55   56   66
    1   144  145  146  155  156  166
    2   244  245  246  255  256  266
    3   344  345  346  355  356  366

Adding a low die then moves whole lines of the grid into the next block, and adding a high die
moves whole columns. Each such move is a `Link`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, groupby, product
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from clubroom.yahtzee.model.dice import FACES, Dice

_LOW_FACES = FACES[:3]
_HIGH_FACES = FACES[3:]
_WHOLE_AXIS = slice(None)


class Block(NamedTuple):
    """All the keeps that have `low` dice showing 1–3 and `high` dice showing 4–6."""

    low: int
    high: int

    @property
    def shape(self) -> tuple[int, int]:
        """The size of the block's grid: how many ways its low dice can fall, and its high dice."""
        return len(multisets(self.low, _LOW_FACES)), len(multisets(self.high, _HIGH_FACES))


class Link(NamedTuple):
    """The slices that map some of a block's keeps to the same keeps with one more die.

    `keeps` indexes the block that the link leaves, and `larger_keeps` indexes `larger_block`.
    """

    keeps: tuple[slice, slice]
    larger_block: Block
    larger_keeps: tuple[slice, slice]


class KeepLayout:
    """The blocks of keeps for one number of dice, and the links between them.

    Blocks go from the fewest dice to the most, so the whole rolls are the last rows. `rolls` lists
    them in that order, and `roll_chances` has the chance of each in a throw of all the dice.
    """

    def __init__(self, dice: int) -> None:
        blocks = [Block(low, size - low) for size in range(dice + 1) for low in range(size + 1)]
        self.shapes = {block: block.shape for block in blocks}
        self.links = {
            block: list(_links_from(block)) for block in blocks if block.low + block.high < dice
        }
        self.rolls: list[Dice] = []
        for low in range(dice + 1):
            grid = product(multisets(low, _LOW_FACES), multisets(dice - low, _HIGH_FACES))
            self.rolls += [Dice(low_dice + high_dice) for low_dice, high_dice in grid]
        ways = [_ways_to_throw(roll) for roll in self.rolls]
        self.roll_chances = np.array(ways, np.float32) / len(FACES) ** dice


def multisets(size: int, faces: Sequence[int] = FACES) -> list[Dice]:
    """List every way that so many dice can show these faces, whatever their order."""
    return [Dice(roll) for roll in combinations_with_replacement(faces, size)]


def slices_covering(rows: Iterable[int]) -> Iterator[slice]:
    """Cover just these rows with few slices, by always taking the longest evenly spaced run."""
    uncovered = set(rows)
    while uncovered:
        first, *others = sorted(uncovered)
        steps = [row - first for row in others] or [1]
        run = max((_run_within(uncovered, first, step) for step in steps), key=len)
        yield slice(first, run[-1] + 1, run.step)
        uncovered -= set(run)


def _run_within(rows: set[int], first: int, step: int) -> range:
    """Step on from the first row for as long as the steps land on one of the rows."""
    stop = first
    while stop in rows:
        stop += step
    return range(first, stop, step)


def _ways_to_throw(roll: Dice) -> int:
    return factorial(len(roll)) // prod(factorial(roll.count(face)) for face in FACES)


def _links_from(block: Block) -> Iterator[Link]:
    """Link every keep of a block to its six larger keeps.

    The first two links, which add a one and a four, each cover the whole block. `Workspace` counts
    on that.
    """
    with_low_die = Block(block.low + 1, block.high)
    with_high_die = Block(block.low, block.high + 1)
    for low_face, high_face in zip(_LOW_FACES, _HIGH_FACES, strict=True):
        for before, after in _moves_on_adding(low_face, block.low, _LOW_FACES):
            yield Link((before, _WHOLE_AXIS), with_low_die, (after, _WHOLE_AXIS))
        for before, after in _moves_on_adding(high_face, block.high, _HIGH_FACES):
            yield Link((_WHOLE_AXIS, before), with_high_die, (_WHOLE_AXIS, after))


def _moves_on_adding(face: int, size: int, faces: Sequence[int]) -> Iterator[tuple[slice, slice]]:
    """Find where, along one axis, the keeps of `size` dice go when a die of this face is added.

    Neighbours that shift by the same distance go together, as a slice before and a slice after.
    """
    larger = multisets(size + 1, faces)
    shifts = [
        larger.index(Dice((*kept, face))) - place
        for place, kept in enumerate(multisets(size, faces))
    ]
    start = 0
    for shift, neighbours in groupby(shifts):
        stop = start + len(list(neighbours))
        yield slice(start, stop), slice(start + shift, stop + shift)
        start = stop
