"""Every roll and every way of keeping dice from it, as arrays."""

from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from clubroom.yahtzee.model.dice import FACES, Dice

Values = NDArray[np.float64]


class Lattice:
    """Takes values over rolls, along their first axis, one reroll back."""

    def __init__(self, dice: int) -> None:
        keeps = [
            Dice(faces)
            for size in range(dice, -1, -1)
            for faces in combinations_with_replacement(FACES, size)
        ]
        self._keeps = tuple(keeps)
        self._rolls = tuple(keep for keep in keeps if len(keep) == dice)
        self._index = {keep: index for index, keep in enumerate(keeps)}
        self._chances = np.eye(len(keeps), len(self._rolls))
        for index in range(len(self._rolls), len(keeps)):  # Larger keeps come first.
            larger = [self._index[Dice((*keeps[index], face))] for face in FACES]
            self._chances[index] = self._chances[larger].mean(axis=0)
        choices = [self._keeps_from(roll) for roll in self._rolls]
        widest = max(map(len, choices))
        self._choices = np.array([np.resize(each, widest) for each in choices])

    @property
    def rolls(self) -> tuple[Dice, ...]:
        return self._rolls

    def index(self, roll: Dice) -> int:
        return self._index[roll]

    def average(self, values: Values) -> Values:
        """Over a throw of all the dice."""
        return np.asarray(self._chances[-1] @ values)

    def after_reroll(self, values: Values) -> Values:
        """What each roll is worth with the best keep, if the next is worth `values`."""
        return np.asarray((self._chances @ values)[self._choices].max(axis=1))

    def best_keep(self, roll: Dice, values: Values) -> tuple[Dice, float]:
        choices = self._choices[self._index[roll]]
        # Rounded, so that equal keeps are told apart by their order and not by rounding errors.
        worths = (self._chances[choices] @ values).round(6)
        return self._keeps[choices[worths.argmax()]], float(worths.max())

    def keeps(self, roll: Dice, values: Values) -> dict[Dice, float]:
        """What each way to keep some of a roll is worth."""
        choices = np.unique(self._choices[self._index[roll]])
        worths = (self._chances[choices] @ values).tolist()
        return {self._keeps[each]: worth for each, worth in zip(choices, worths, strict=True)}

    def chances_after(self, kept: Dice) -> Values:
        return np.asarray(self._chances[self._index[kept]])

    def follow_best_keeps(self, chances: Values, values: Values) -> Values:
        """The chance of each roll, one reroll on."""
        best = (self._chances @ values)[self._choices].argmax(axis=1)
        return np.asarray(chances @ self._chances[self._choices[np.arange(len(best)), best]])

    def _keeps_from(self, roll: Dice) -> list[int]:
        kept = {faces for size in range(len(roll)) for faces in combinations(roll, size)}
        return sorted(self._index[Dice(faces)] for faces in kept)
