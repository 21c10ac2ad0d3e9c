"""The faces that some dice show."""

from collections.abc import Iterable
from typing import Self

from clubroom.common.domain.text import quoted
from clubroom.yahtzee.model.errors import NotationError

FACES = (1, 2, 3, 4, 5, 6)


class Dice(tuple[int, ...]):
    """The faces of any number of dice, in ascending order. They are written as digits: `11666`."""

    __slots__ = ()

    def __new__(cls, faces: Iterable[int] = ()) -> Self:
        return super().__new__(cls, sorted(faces))

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read one or more digits, with any spaces or commas between them."""
        digits = "".join(text.replace(",", " ").split())
        if not digits or not set(digits) <= set("123456"):
            raise NotationError(
                f"{quoted(text)} is not a set of dice.", "Write their faces as digits from 1 to 6."
            )
        return cls(map(int, digits))

    def includes(self, other: "Dice") -> bool:
        """Say whether the other dice can all be picked out of these."""
        return all(self.count(face) >= other.count(face) for face in FACES)

    def __str__(self) -> str:
        return "".join(map(str, self))
