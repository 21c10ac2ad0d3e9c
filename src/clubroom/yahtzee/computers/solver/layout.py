"""Where each way to keep dice has its row.

A call to NumPy costs as much as a row does, so the rows are laid out to be taken in slices. They
are in blocks, which have the dice with low faces along one axis and the rest along another.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, count, groupby, product, takewhile
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from clubroom.yahtzee.model.dice import FACES, Dice

_LOW, _HIGH = FACES[:3], FACES[3:]
_ALL = slice(None)

# How many low dice and how many high ones.
Block = tuple[int, int]


class Link(NamedTuple):
    """Some keeps of a block, and where the same keeps are with one more die."""

    fewer: tuple[slice, slice]
    larger: Block
    more: tuple[slice, slice]


class Layout:
    """Blocks go from the fewest dice to the most, so the rolls are the last rows."""

    def __init__(self, dice: int) -> None:
        blocks = [(low, size - low) for size in range(dice + 1) for low in range(size + 1)]
        self.shapes = {
            (low, high): (len(multisets(low, _LOW)), len(multisets(high, _HIGH)))
            for low, high in blocks
        }
        self.links = {each: list(_links_from(*each)) for each in blocks if sum(each) < dice}
        self.rolls = [
            Dice(lows + highs)
            for low in range(dice + 1)
            for lows, highs in product(multisets(low, _LOW), multisets(dice - low, _HIGH))
        ]
        ways = [factorial(dice) / prod(factorial(r.count(f)) for f in FACES) for r in self.rolls]
        self.chances = np.array(ways, np.float32) / len(FACES) ** dice


def multisets(size: int, faces: Sequence[int] = FACES) -> list[Dice]:
    return [Dice(each) for each in combinations_with_replacement(faces, size)]


def slices_of(rows: Iterable[int]) -> Iterator[slice]:
    """Few evenly spaced slices that cover just these rows."""
    left = set(rows)
    while left:
        first, *others = sorted(left)
        steps = [each - first for each in others] or [1]
        runs = ((list(takewhile(left.__contains__, count(first, n))), n) for n in steps)
        run, step = max(runs, key=lambda each: len(each[0]))
        yield slice(first, run[-1] + 1, step)
        left -= set(run)


def _links_from(low: int, high: int) -> Iterator[Link]:
    """The first two, for a one and a four, each cover the whole block."""
    for low_face, high_face in zip(_LOW, _HIGH, strict=True):
        for fewer, more in _adding(low_face, low, _LOW):
            yield Link((fewer, _ALL), (low + 1, high), (more, _ALL))
        for fewer, more in _adding(high_face, high, _HIGH):
            yield Link((_ALL, fewer), (low, high + 1), (_ALL, more))


def _adding(face: int, size: int, faces: Sequence[int]) -> Iterator[tuple[slice, slice]]:
    larger = multisets(size + 1, faces)
    rows = (larger.index(Dice((*kept, face))) for kept in multisets(size, faces))
    for shift, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
        fewer = [row for row, _ in run]
        start, stop = fewer[0], fewer[-1] + 1
        yield slice(start, stop), slice(start + shift, stop + shift)
