"""The ways in which one turn can end."""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Integers, States
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.sheet import Sheet

Float = TypeVar("Float", np.float32, np.float64)

# In place of a score, for a joker and a box that it may not go in.
_FORBIDDEN = -1


class Sequel(NamedTuple):
    """What each outcome leads to: the next state, and the points gained with any bonuses."""

    states: States
    gains: Integers


class Outcomes:
    """The distinct endings of a turn on one sheet. Each is a box, its points and a joker's extra.

    Many rolls share an outcome, so it is valued once for them all. `boxes`, `points` and `extras`
    have an entry for each outcome. `of_rolls` has the shape (open boxes, rolls), and says which
    outcome a roll makes in a box. Where a joker may not go, it is one past the last outcome.
    """

    def __init__(self, sheet: Sheet, scoring: ScoringTables) -> None:
        self.sheet = sheet
        self._scoring = scoring
        box_numbers = np.array([sheet.rules.boxes.index(box) for box in sheet.open_boxes])
        points, extras = self._scores_with_jokers(box_numbers)

        # To find the distinct outcomes, the three facts are packed into a single number.
        sizes = (len(sheet.rules.boxes), points.max() + 1, extras.max() + 1)
        is_allowed = points != _FORBIDDEN
        boxes = np.broadcast_to(box_numbers[:, None], points.shape)
        facts = (boxes[is_allowed], points[is_allowed], extras[is_allowed])
        distinct, indices = np.unique(np.ravel_multi_index(facts, sizes), return_inverse=True)
        self.boxes, self.points, self.extras = np.unravel_index(distinct, sizes)
        self.of_rolls: Integers = np.full(points.shape, len(distinct))
        self.of_rolls[is_allowed] = indices

    def after(self, states: States) -> Sequel:
        """Follow each outcome from states with this sheet's boxes. Outcomes are the last axis."""
        bonus = self.sheet.rules.bonus
        next_states = self._scoring.states_after(states, self.boxes, self.points)
        had_bonus = states.upper_total >= bonus.threshold
        earns_bonus = (next_states.upper_total >= bonus.threshold) & ~had_bonus
        return Sequel(next_states, self.points + self.extras + bonus.points * earns_bonus)

    def by_box_and_roll(self, worths: NDArray[Float]) -> NDArray[Float]:
        """Spread the outcomes' worths over the rolls, with −inf where a joker may not go.

        The shape goes from (outcomes, ...) to (open boxes, rolls, ...).
        """
        forbidden = np.full_like(worths[:1], -np.inf)
        return np.concatenate([worths, forbidden])[self.of_rolls]

    def totals_by_box(self, amounts: NDArray[np.float64]) -> dict[Box, float]:
        """Add up an amount for each outcome into one for each open box."""
        boxes = self.sheet.rules.boxes
        totals = np.bincount(self.boxes, amounts, len(boxes)).tolist()
        return {box: totals[boxes.index(box)] for box in self.sheet.open_boxes}

    def _scores_with_jokers(self, box_numbers: Integers) -> tuple[Integers, Integers]:
        """Tabulate the points and the extras. Both have the shape (open boxes, rolls)."""
        sheet = self.sheet
        points = self._scoring.points[box_numbers]
        extras = np.zeros_like(points)
        for roll, dice in self._scoring.rolls_all_alike.items():
            if sheet.rules.joker.is_joker(dice, sheet.filled):
                offer = sheet.offer(dice)
                points[:, roll] = [offer.points.get(box, _FORBIDDEN) for box in sheet.open_boxes]
                extras[:, roll] = offer.extra
        return points, extras
