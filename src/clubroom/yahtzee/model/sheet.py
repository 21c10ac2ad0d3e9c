"""One player's score sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalBoxError
from clubroom.yahtzee.model.jokers import ScoringOptions
from clubroom.yahtzee.model.rules import RuleSet

UPPER_BONUS = "upper-bonus"


@dataclass(frozen=True)
class Sheet:
    """A player's score sheet: the points in each box filled so far, and the bonuses (Y6)."""

    rules: RuleSet
    filled: Mapping[Box, int] = field(default_factory=lambda: MappingProxyType({}))
    # The extra points that jokers have earned.
    joker_bonus: int = 0
    # Rerolls left over from earlier turns, in a variant that saves them.
    saved_rolls: int = 0

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box in self.rules.boxes if box not in self.filled]

    @property
    def upper_total(self) -> int:
        """The points in the upper boxes, without their bonus."""
        return sum(points for box, points in self.filled.items() if box.face)

    @property
    def total(self) -> int:
        upper_bonus = self.rules.bonus.earned(self.upper_total)
        return sum(self.filled.values()) + upper_bonus + self.joker_bonus

    def lines(self) -> dict[str, int]:
        """Return the points of each filled box and bonus, by name. They add up to the total."""
        lines = {box.name: self.filled[box] for box in self.rules.boxes if box in self.filled}
        lines[UPPER_BONUS] = self.rules.bonus.earned(self.upper_total)
        if self.rules.joker.bonus_name:
            lines[self.rules.joker.bonus_name] = self.joker_bonus
        return lines

    def offer(self, dice: Dice) -> ScoringOptions:
        """Return what these dice would score in each box that may take them."""
        return self.rules.joker.offer(dice, self.open_boxes, self.filled)

    def scored(self, box: Box, dice: Dice, unused_rerolls: int = 0) -> "Sheet":
        """Return the sheet with these dice scored in a box, or refuse a box that can't be."""
        if box in self.filled:
            raise IllegalBoxError(
                f"{box} is already filled, with {self.filled[box]}.", "Choose an open box."
            )
        options = self.offer(dice)
        if box not in options.points:
            raise IllegalBoxError(f"These dice can't go in {box}.", options.restriction)
        return Sheet(
            self.rules,
            MappingProxyType({**self.filled, box: options.points[box]}),
            self.joker_bonus + options.extra,
            self.rules.rerolls.saved(unused_rerolls),
        )
