"""The two attitudes to risk with which sheets are solved.

The solver averages *utilities*, and keeps its results as points: the sure number of points that
would be just as welcome as playing on. A cautious player accepts fewer than the mean, by about
`CAUTION` / 2 times the variance. So solving with both attitudes gives each sheet's variance.
"""

from typing import Protocol

import numpy as np

from clubroom.yahtzee.computers.solver.states import Floats

CAUTION = 0.01


class Attitude(Protocol):
    """A way of weighing points that are not sure."""

    @property
    def name(self) -> str:
        """The word for the values that it gives, by which their file is named."""

    def utility(self, points: Floats) -> Floats:
        """Turn points into what is averaged. More points have more utility."""

    def points(self, utility: Floats) -> Floats:
        """Undo `utility`."""


class Neutral:
    """The attitude that cares only for the mean, which is the expert's."""

    name = "values"

    def utility(self, points: Floats) -> Floats:
        return points

    def points(self, utility: Floats) -> Floats:
        return utility


class Cautious:
    """The attitude to which each further point is worth a little less than the one before."""

    name = "cautious-values"

    def utility(self, points: Floats) -> Floats:
        return np.asarray(-np.exp(-CAUTION * points))

    def points(self, utility: Floats) -> Floats:
        return np.asarray(np.log(-utility) / -CAUTION)
