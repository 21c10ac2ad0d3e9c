"""A rule set as arrays, read from the same objects that the game uses."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from clubroom.yahtzee.computers.solver.layout import multisets
from clubroom.yahtzee.computers.solver.workspace import Floats
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet

Whole = NDArray[np.intp]


class States(NamedTuple):
    """All that matters of some sheets: a bit for each open box, the upper total as far as the
    threshold, and whether a joker would earn its extra.
    """

    boxes: Whole
    upper: Whole
    earns: Whole

    def part(self, which: slice | Whole) -> "States":
        return States(*(each[which] for each in self))


# The points still to come, with the upper bonus even if it is earned. They are shaped as the states
# are, after a first axis for the count of saved rolls.
Future = Callable[[States], Floats]


class Scoring:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.rolls = multisets(rules.dice)
        self.points = np.array([[box.points(roll) for roll in self.rolls] for box in rules.boxes])
        self.scores = [np.union1d(points, [0]) for points in self.points]
        self.is_upper = np.array([bool(box.face) for box in rules.boxes])
        self.is_joker_box = np.array([box is rules.joker.box for box in rules.boxes])
        self.upper_bits = sum(1 << n for n, box in enumerate(rules.boxes) if box.face)
        self.lower_bits = (1 << len(rules.boxes)) - 1 - self.upper_bits
        self.joker_bit = sum(1 << n for n, box in enumerate(rules.boxes) if box is rules.joker.box)
        # By face, by whether its own box is open and any lower one is, and by box.
        self.joker_points = np.full((len(FACES), 4, len(rules.boxes)), -np.inf, np.float32)
        self.joker_extra = self._ask_about_jokers()

    @property
    def key(self) -> str:
        """Differs between any two rule sets that need different tables."""
        arrays = (self.points, self.is_upper, self.is_joker_box, self.joker_points)
        text = f"{self.rules.bonus!r} {self.rules.rerolls!r} {self.joker_extra}"
        return sha256(f"{text} {[each.tolist() for each in arrays]}".encode()).hexdigest()[:16]

    def most_saved(self, open_count: int) -> int:
        rerolls = self.rules.rerolls
        return rerolls.saved(rerolls.per_turn * (len(self.rules.boxes) - open_count))

    def state_of(self, sheet: Sheet) -> States:
        boxes = sum(1 << n for n, box in enumerate(self.rules.boxes) if box not in sheet.filled)
        upper = min(sheet.upper_total, self.rules.bonus.threshold)
        earns = any(points for box, points in sheet.filled.items() if box is self.rules.joker.box)
        return States(*(np.array([each], np.intp) for each in (boxes, upper, earns)))

    def after(self, states: States, box: int | Whole, points: int | Whole) -> States:
        upper = np.minimum(states.upper + points * self.is_upper[box], self.rules.bonus.threshold)
        earns = states.earns
        if self.is_joker_box[box].any():
            earns = earns | (self.is_joker_box[box] & (points > 0))
        return States(states.boxes & ~(1 << box), upper, earns)

    def _ask_about_jokers(self) -> int:
        joker, extra = self.rules.joker, 0
        for face, has_own, has_lower in product(FACES, (0, 1), (0, 1)) if joker.box else ():
            assert joker.box
            offered = list(self._open_at_most(face, has_own, has_lower))
            dice = Dice([face] * self.rules.dice)
            offer = joker.offer(dice, [self.rules.boxes[n] for n in offered], {joker.box: 1})
            for box, points in offer.points.items():
                self.joker_points[
                    face - 1, 2 * has_own + has_lower, self.rules.boxes.index(box)
                ] = points
            extra = offer.extra
        return extra

    def _open_at_most(self, face: int, has_own: int, has_lower: int) -> Iterator[int]:
        for number, box in enumerate(self.rules.boxes):
            may_be_open = (has_own or box.face != face) if box.face else has_lower
            if may_be_open and box is not self.rules.joker.box:
                yield number
