"""Every roll and every way of keeping dice from it, with the chances that link them.

The order of dice never matters, so five dice have 252 rolls. A *keep* is the dice that are held
back for a reroll, from none up to a whole roll, and five dice have 462 of those.
"""

from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from clubroom.yahtzee.model.dice import FACES, Dice

Values = NDArray[np.float64]

# Worths are rounded before they are compared, so that equal moves are told apart by their order
# and not by rounding errors.
DECIMALS_COMPARED = 6


class BestKeep(NamedTuple):
    """The dice to hold back from a roll, and what the reroll is then worth on average."""

    dice: Dice
    worth: float


class Lattice:
    """The table of which rolls can follow which keeps, for one number of dice.

    Its methods take `values`: what each roll would be worth if it came up next. The first axis of
    `values` is in the order of `rolls`. `average` and `after_reroll` allow further axes, and so
    answer several questions at once.
    """

    def __init__(self, dice: int) -> None:
        # The largest come first, so a roll has the same index among the keeps as among the rolls.
        self._keeps = tuple(
            Dice(faces)
            for size in range(dice, -1, -1)
            for faces in combinations_with_replacement(FACES, size)
        )
        self._rolls = tuple(keep for keep in self._keeps if len(keep) == dice)
        self._index = {keep: index for index, keep in enumerate(self._keeps)}
        self._chances: Values = self._chances_of_rolls()
        self._choices: NDArray[np.intp] = self._choices_of_keeps()

    @property
    def rolls(self) -> tuple[Dice, ...]:
        """Every distinct roll of all the dice."""
        return self._rolls

    def index(self, roll: Dice) -> int:
        """Find a roll's place in `rolls`, and so in any array of values."""
        return self._index[roll]

    def average(self, values: Values) -> Values:
        """Average the values over a throw of all the dice."""
        keeping_nothing = self._chances[-1]
        return np.asarray(keeping_nothing @ values)

    def after_reroll(self, values: Values) -> Values:
        """Work out what each roll is worth if it is rerolled once, with its best keep."""
        keep_worths = self._chances @ values
        return np.asarray(keep_worths[self._choices].max(axis=1))

    def best_keep(self, roll: Dice, values: Values) -> BestKeep:
        """Choose which dice of a roll to hold back, given that at least one is thrown again."""
        choices = self._choices[self._index[roll]]
        worths = (self._chances[choices] @ values).round(DECIMALS_COMPARED)
        return BestKeep(self._keeps[choices[worths.argmax()]], float(worths.max()))

    def keep_worths(self, roll: Dice, values: Values) -> dict[Dice, float]:
        """Work out what each way to keep some of a roll is worth."""
        choices = np.unique(self._choices[self._index[roll]])
        worths = (self._chances[choices] @ values).tolist()
        return {self._keeps[keep]: worth for keep, worth in zip(choices, worths, strict=True)}

    def chances_after(self, kept: Dice) -> Values:
        """Give the chance of each roll when these dice are kept and the rest are thrown."""
        return np.asarray(self._chances[self._index[kept]])

    def follow_best_keeps(self, chances: Values, values: Values) -> Values:
        """Turn the chance of each roll now into its chance one reroll on, with the best keeps."""
        keep_worths = self._chances @ values
        best_choices = keep_worths[self._choices].argmax(axis=1)
        best_keeps = self._choices[np.arange(len(self._rolls)), best_choices]
        return np.asarray(chances @ self._chances[best_keeps])

    def _chances_of_rolls(self) -> Values:
        """Tabulate the chance that a keep ends as a roll. The shape is (keeps, rolls).

        A whole roll stays as it is. A smaller keep is equally likely to grow into each of the six
        keeps with one more die, whose rows come before its own.
        """
        chances = np.eye(len(self._keeps), len(self._rolls))
        for index in range(len(self._rolls), len(self._keeps)):
            larger = [self._index[Dice((*self._keeps[index], face))] for face in FACES]
            chances[index] = chances[larger].mean(axis=0)
        return chances

    def _choices_of_keeps(self) -> NDArray[np.intp]:
        """Tabulate the indices of the keeps that a roll allows. The shape is (rolls, choices).

        A roll with fewer choices than others repeats its own, to fill its row.
        """
        choices = [self._keeps_from(roll) for roll in self._rolls]
        widest = max(map(len, choices))
        return np.array([np.resize(keeps, widest) for keeps in choices])

    def _keeps_from(self, roll: Dice) -> list[int]:
        kept = {faces for size in range(len(roll)) for faces in combinations(roll, size)}
        return sorted(self._index[Dice(faces)] for faces in kept)
