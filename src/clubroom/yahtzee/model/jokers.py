"""The joker rules: what dice that are all alike may do once their box is already filled.

`str` of a policy is its paragraph on the rules page.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice

# The points in each filled box of a sheet.
Filled = Mapping[Box, int]


class ScoringOptions(NamedTuple):
    """The boxes that a roll may go in, with the points that it would score in each."""

    points: Mapping[Box, int]
    # A joker's bonus, which is earned whichever box is chosen.
    extra: int = 0
    # Why an open box is left out, if one is.
    restriction: str = ""


class JokerPolicy(Protocol):
    """The part of a rule set that says where a roll may go and what it pays, jokers included.

    What it allows and pays may depend only on whether the dice's own upper box is open, and
    whether any lower one is. The solver asks it about just those cases.
    """

    @property
    def box(self) -> Box | None:
        """The box whose filling brings jokers about."""

    @property
    def bonus_name(self) -> str | None:
        """The name of the sheet's line for extra points, if there can be any."""

    def is_joker(self, dice: Dice, filled: Filled) -> bool:
        """Say whether these dice are a joker on a sheet with these boxes filled."""

    def offer(self, dice: Dice, open_boxes: Sequence[Box], filled: Filled) -> ScoringOptions:
        """Return the open boxes that these dice may go in, and what each would pay."""


class NoJoker:
    """The policy of a rule set without jokers: any roll goes in any open box, at its usual pay."""

    box = None
    bonus_name = None

    def is_joker(self, dice: Dice, filled: Filled) -> bool:
        return False

    def offer(self, dice: Dice, open_boxes: Sequence[Box], filled: Filled) -> ScoringOptions:
        return ScoringOptions({box: box.points(dice) for box in open_boxes})

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class FreeJoker:
    """The joker rule under which dice that would fill `box` again may go in any open box.

    They are wild once their own upper box is filled, and earn `extra` unless `box` holds a zero.
    """

    box: Box
    extra: int

    @property
    def bonus_name(self) -> str:
        return f"{self.box.name}-bonus"

    def is_joker(self, dice: Dice, filled: Filled) -> bool:
        return self.box in filled and self.box.points(dice) > 0

    def offer(self, dice: Dice, open_boxes: Sequence[Box], filled: Filled) -> ScoringOptions:
        if not self.is_joker(dice, filled):
            return NoJoker().offer(dice, open_boxes, filled)
        own_upper_box = next((box for box in open_boxes if box.face == dice[0]), None)
        allowed, restriction = self._allowed_boxes(own_upper_box, open_boxes)
        if own_upper_box:
            points = {box: box.points(dice) for box in allowed}
        else:
            points = {box: box.joker_points(dice) for box in allowed}
        extra = self.extra if filled[self.box] else 0
        return ScoringOptions(points, extra, restriction)

    def _allowed_boxes(
        self, own_upper_box: Box | None, open_boxes: Sequence[Box]
    ) -> tuple[Sequence[Box], str]:
        """Return the boxes that a joker may go in, and the reason if that is not all of them."""
        return open_boxes, ""

    def __str__(self) -> str:
        return (
            f"{self._describe_bonus()} It may go in any open box. Once its own upper box is "
            "filled, every lower box pays for it in full."
        )

    def _describe_bonus(self) -> str:
        return (
            f"Once the {self.box} box is filled, another {self.box} is a joker, which earns "
            f"{self.extra} extra unless that box holds a zero."
        )


class ForcedJoker(FreeJoker):
    """The official joker rule, which pays like the free one but says where the joker must go."""

    def _allowed_boxes(
        self, own_upper_box: Box | None, open_boxes: Sequence[Box]
    ) -> tuple[Sequence[Box], str]:
        if own_upper_box:
            reason = f"A joker must go in its own upper box, {own_upper_box}, while that is open."
            return [own_upper_box], reason
        lower_boxes = [box for box in open_boxes if not box.face]
        if lower_boxes:
            return lower_boxes, "A joker whose upper box is filled must go in an open lower box."
        return open_boxes, ""

    def __str__(self) -> str:
        return (
            f"{self._describe_bonus()} It must go in its own upper box. If that is filled, it "
            "goes in any open lower box, which pays in full. Failing that, it is a zero in an "
            "upper box."
        )
