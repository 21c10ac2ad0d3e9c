"""What dice may do once the box for all alike is filled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice

Filled = Mapping[Box, int]


class Offer(NamedTuple):
    """The boxes that some dice may go in, with their points, and what is earned whichever it is."""

    points: Mapping[Box, int]
    extra: int = 0
    # Why an open box is left out, if one is.
    restriction: str = ""


class JokerPolicy(Protocol):
    """What it allows and pays may depend only on whether the dice's own upper box is open, and
    whether any lower one is. The solver asks it about just those cases.
    """

    @property
    def box(self) -> Box | None:
        """The box whose filling brings jokers about."""

    @property
    def bonus_name(self) -> str | None:
        """The sheet's line for extra points, if there can be any."""

    def is_joker(self, dice: Dice, filled: Filled) -> bool: ...

    def offer(self, dice: Dice, open_boxes: Sequence[Box], filled: Filled) -> Offer: ...


class NoJoker:
    box = None
    bonus_name = None

    def is_joker(self, dice: Dice, filled: Filled) -> bool:
        return False

    def offer(self, dice: Dice, open_boxes: Sequence[Box], filled: Filled) -> Offer:
        return Offer({box: box.points(dice) for box in open_boxes})

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class FreeJoker:
    """Dice that would fill `box` again go anywhere, and are wild once their upper box is filled."""

    box: Box
    extra: int

    @property
    def bonus_name(self) -> str:
        return f"{self.box.name}-bonus"

    def is_joker(self, dice: Dice, filled: Filled) -> bool:
        return self.box in filled and bool(self.box.points(dice))

    def offer(self, dice: Dice, open_boxes: Sequence[Box], filled: Filled) -> Offer:
        if not self.is_joker(dice, filled):
            return NoJoker().offer(dice, open_boxes, filled)
        own = next((box for box in open_boxes if box.face == dice[0]), None)
        allowed, restriction = self._allowed(own, open_boxes)
        points = {box: box.points(dice) if own else box.joker_points(dice) for box in allowed}
        return Offer(points, self.extra if filled[self.box] else 0, restriction)

    def _allowed(self, own: Box | None, open_boxes: Sequence[Box]) -> tuple[Sequence[Box], str]:
        return open_boxes, ""

    def __str__(self) -> str:
        return (
            f"{self._earnings()} It may go in any open box. Once its own upper box is filled, "
            "every lower box pays for it in full."
        )

    def _earnings(self) -> str:
        return (
            f"Once the {self.box} box is filled, another {self.box} is a joker, which earns "
            f"{self.extra} extra unless that box holds a zero."
        )


class ForcedJoker(FreeJoker):
    """The official rule, which also says where the joker must go."""

    def _allowed(self, own: Box | None, open_boxes: Sequence[Box]) -> tuple[Sequence[Box], str]:
        if own:
            return [own], f"A joker must go in its own upper box, {own}, while that is open."
        if lower := [box for box in open_boxes if not box.face]:
            return lower, "A joker whose upper box is filled must go in an open lower box."
        return open_boxes, ""

    def __str__(self) -> str:
        return (
            f"{self._earnings()} It must go in its own upper box. If that is filled, it goes in "
            "any open lower box, which pays in full. Failing that, it is a zero in an upper box."
        )
