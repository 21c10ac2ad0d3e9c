"""Score sheets as the solver holds them, and the types of its arrays."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Integers = NDArray[np.intp]


class States(NamedTuple):
    """A batch of sheets, each cut down to the three facts that affect its future.

    The arrays have an entry for each sheet: they have one shape, or shapes that broadcast to one.

    - `open_boxes` is a bit mask, in which bit n is set if the rule set's box n is open.
    - `upper_total` is the upper boxes' total, counted no further than the bonus's threshold.
    - `earns_extra` is 1 if a joker would earn its extra points, and otherwise 0.
    """

    open_boxes: Integers
    upper_total: Integers
    earns_extra: Integers

    def select(self, indices: Integers) -> "States":
        """Make a batch of the states at these indices, which may repeat."""
        return States(
            self.open_boxes[indices], self.upper_total[indices], self.earns_extra[indices]
        )


# A function from states to their values: the points still to come, with the upper bonus even if it
# is earned already. The result has the shape (rolls saved, *the shape of the states). Where rolls
# can't be saved, that first axis has a length of 1.
Future = Callable[[States], Floats]
