"""How a message would like to be shown, and how much of that a board can do."""

from enum import StrEnum
from typing import NamedTuple


class Colour(StrEnum):
    """A colour for a board's lamps."""

    AMBER = "amber"
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    WHITE = "white"


class Look(NamedTuple):
    """A message's own colour, if it has one, and whether it stands still where it fits (S6).

    With neither, it scrolls in the board's usual colour.
    """

    colour: Colour | None = None
    stands_still: bool = False


PLAIN = Look()


class Abilities(NamedTuple):
    """The colours that one kind of board has, and the longest text that can stand still on it.

    If such boards come in several widths, `narrowest` is the characters across a small one.
    """

    colours: tuple[Colour, ...] = ()
    longest_still: int = 0
    narrowest: int | None = None

    def possible(self, look: Look, rendered: str) -> Look:
        """Return as much of a look as the board can give to a text that is in its alphabet."""
        return Look(
            colour=look.colour if look.colour in self.colours else None,
            stands_still=look.stands_still and len(rendered) <= self.longest_still,
        )
