"""A rule set as arrays, read from the same objects that the game uses."""

from collections.abc import Collection
from hashlib import sha256
from itertools import product

import numpy as np

from clubroom.yahtzee.computers.solver.layout import multisets
from clubroom.yahtzee.computers.solver.states import Integers, States
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet

# What a joker may do depends only on whether its own upper box is open, and whether any lower box
# is. A *joker case* is the sum of whichever of these two flags hold.
OWN_BOX_OPEN = 2
LOWER_BOX_OPEN = 1
_JOKER_CASES = 4


class ScoringTables:
    """The solver's view of a rule set: what each roll scores, and how a score changes a sheet.

    A box is known by its number, which is its place in `rules.boxes`. An axis of boxes is in that
    order, and an axis of rolls is in the order of `rolls`.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.rolls = multisets(rules.dice)
        # By their places in `rolls`. Only these can be jokers.
        self.rolls_all_alike = {
            place: roll for place, roll in enumerate(self.rolls) if len(set(roll)) == 1
        }
        # What a roll scores in a box, jokers aside. The shape is (boxes, rolls).
        self.points = np.array([[box.points(roll) for roll in self.rolls] for box in rules.boxes])
        # For each box, the distinct scores that it can hold, rising from zero.
        self.scores = [np.union1d(points, [0]) for points in self.points]

        # Flags with the shape (boxes,). The joker box is the one whose filling brings jokers about.
        self.is_upper = np.array([bool(box.face) for box in rules.boxes])
        self.is_joker_box = np.array([box is rules.joker.box for box in rules.boxes])

        # Bit masks, to lay over `States.open_boxes`. Without a joker rule, `joker_bit` is 0.
        self.upper_bits = self.mask_of([box for box in rules.boxes if box.face])
        self.lower_bits = self.mask_of([box for box in rules.boxes if not box.face])
        self.joker_bit = self.mask_of([box for box in rules.boxes if box is rules.joker.box])

        # What a joker scores in a box, or −inf where it may not go there.
        # The shape is (faces, joker cases, boxes).
        shape = (len(FACES), _JOKER_CASES, len(rules.boxes))
        self.joker_points = np.full(shape, -np.inf, np.float32)
        self.joker_extra = 0
        if rules.joker.box:
            self._tabulate_jokers(rules.joker.box)

    @property
    def cache_key(self) -> str:
        """A short digest that differs between any two rule sets that need different values."""
        arrays = (self.points, self.is_upper, self.is_joker_box, self.joker_points)
        text = f"{self.rules.bonus!r} {self.rules.rerolls!r} {self.joker_extra}"
        return sha256(f"{text} {[array.tolist() for array in arrays]}".encode()).hexdigest()[:16]

    @property
    def shape_of_states(self) -> tuple[int, int, int]:
        """The shape of a table that is indexed by `[open_boxes, earns_extra, upper_total]`."""
        flag_count = 2 if self.joker_bit else 1
        return 1 << len(self.rules.boxes), flag_count, self.rules.bonus.threshold + 1

    def mask_of(self, boxes: Collection[Box]) -> int:
        """Make the bit mask in which just these boxes' bits are set."""
        return sum(1 << number for number, box in enumerate(self.rules.boxes) if box in boxes)

    def most_saved(self, open_count: int) -> int:
        """Count the rolls that could have been saved by the time that so many boxes are open."""
        rerolls = self.rules.rerolls
        turns_played = len(self.rules.boxes) - open_count
        return rerolls.saved(rerolls.per_turn * turns_played)

    def state_of(self, sheet: Sheet) -> States:
        """Turn one of the game's sheets into a batch of one state."""
        upper_total = min(sheet.upper_total, self.rules.bonus.threshold)
        joker_box = self.rules.joker.box
        earns_extra = any(points for box, points in sheet.filled.items() if box is joker_box)
        return States(
            open_boxes=np.array([self.mask_of(sheet.open_boxes)], np.intp),
            upper_total=np.array([upper_total], np.intp),
            earns_extra=np.array([earns_extra], np.intp),
        )

    def sheet_like(self, open_boxes: int, earns_extra: int) -> Sheet:
        """Make a sheet that scores dice as a state does. Its upper total is not the state's."""
        boxes = enumerate(self.rules.boxes)
        filled = {box: 0 for number, box in boxes if not open_boxes & (1 << number)}
        if earns_extra and self.rules.joker.box:
            filled[self.rules.joker.box] = 1  # With any score but zero, a joker earns its extra.
        return Sheet(self.rules, filled)

    def states_after(self, states: States, box: int | Integers, points: int | Integers) -> States:
        """Find what states become when points go in a box. The three arguments broadcast."""
        upper_points = points * self.is_upper[box]
        upper_total = np.minimum(states.upper_total + upper_points, self.rules.bonus.threshold)
        earns_extra = states.earns_extra
        if self.is_joker_box[box].any():
            earns_extra = earns_extra | (self.is_joker_box[box] & (points > 0))
        return States(states.open_boxes & ~(1 << box), upper_total, earns_extra)

    def _tabulate_jokers(self, joker_box: Box) -> None:
        """Fill in `joker_points` and `joker_extra`, by asking the joker rule about every case."""
        filled = {joker_box: 1}  # With any score but zero there, a joker earns its extra.
        for face, case in product(FACES, range(_JOKER_CASES)):
            dice = Dice([face] * self.rules.dice)
            open_boxes = [box for box in self.rules.boxes if self._may_be_open(box, face, case)]
            offer = self.rules.joker.offer(dice, open_boxes, filled)
            for box, points in offer.points.items():
                self.joker_points[face - 1, case, self.rules.boxes.index(box)] = points
            self.joker_extra = offer.extra

    def _may_be_open(self, box: Box, face: int, case: int) -> bool:
        """Tell whether a box can be open when a joker of this face is in this case."""
        if box is self.rules.joker.box:
            return False
        if box.face == face:
            return bool(case & OWN_BOX_OPEN)
        if box.face:
            return True
        return bool(case & LOWER_BOX_OPEN)
