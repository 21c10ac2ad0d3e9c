"""The boxes of a score sheet. Each is a pattern to look for, and a way of paying for it.

`str` of a pattern or a payout is its description on the rules page.
"""

from dataclasses import dataclass
from itertools import permutations
from typing import Protocol

from clubroom.yahtzee.model.dice import FACES, Dice


class Pattern(Protocol):
    """The combination of dice that a box asks for."""

    def select(self, dice: Dice) -> Dice | None:
        """Return the best-scoring dice that make the pattern, or None if none do."""


@dataclass(frozen=True)
class Face:
    """The pattern of an upper box: every die that shows one face."""

    face: int

    def select(self, dice: Dice) -> Dice | None:
        return Dice(face for face in dice if face == self.face) or None

    def __str__(self) -> str:
        return f"Any {self.face}s"


class Groups:
    """A pattern of groups of alike dice, each of another face: `Groups(3, 2)` is a full house.

    A larger group may serve as a smaller one. With no groups at all, any dice will do.
    """

    def __init__(self, *sizes: int) -> None:
        self._sizes = sizes

    def select(self, dice: Dice) -> Dice | None:
        smallest = min(self._sizes, default=0)
        candidates = {face for face in dice if dice.count(face) >= smallest}
        # Every way of giving each group a face, of which only some are among the dice.
        selections = (
            Dice(face for face, size in zip(faces, self._sizes, strict=True) for _ in range(size))
            for faces in permutations(candidates, len(self._sizes))
        )
        return max(filter(dice.includes, selections), key=sum, default=None)

    def __str__(self) -> str:
        if not self._sizes:
            return "Anything"
        return f"{' + '.join(map(str, self._sizes))} alike"


@dataclass(frozen=True)
class Run:
    """The pattern of a straight: faces in a row, from `start` or else from any face."""

    length: int
    start: int | None = None

    def select(self, dice: Dice) -> Dice | None:
        starts = [self.start] if self.start else reversed(FACES)
        for start in starts:
            run = range(start, start + self.length)
            if all(face in dice for face in run):
                return Dice(run)
        return None

    def __str__(self) -> str:
        if self.start:
            return "-".join(map(str, range(self.start, self.start + self.length)))
        return f"Any {self.length} in a row"


class Payout(Protocol):
    """The way in which a box pays for dice that make its pattern."""

    def points(self, selected: Dice, dice: Dice) -> int:
        """Return the points for a roll of `dice`, of which `selected` make the pattern."""


class DiceUsed:
    """A payout of the sum of just the dice that make the pattern."""

    def points(self, selected: Dice, dice: Dice) -> int:
        return sum(selected)

    def __str__(self) -> str:
        return "The sum of those dice"


class AllDice:
    """A payout of the sum of the whole roll."""

    def points(self, selected: Dice, dice: Dice) -> int:
        return sum(dice)

    def __str__(self) -> str:
        return "The sum of all the dice"


@dataclass(frozen=True)
class Fixed:
    """A payout of the same points whatever the faces."""

    amount: int

    def points(self, selected: Dice, dice: Dice) -> int:
        return self.amount

    def __str__(self) -> str:
        return f"{self.amount} points"


@dataclass(frozen=True, eq=False)
class Box:
    """A category on the score sheet, such as Sixes or Full house, which each player fills once.

    `name` is how it is typed and stored (`full-house`), and `str` how it is shown.
    """

    name: str
    pattern: Pattern
    payout: Payout = DiceUsed()  # noqa: RUF009 (it has no state)

    @property
    def face(self) -> int | None:
        """The face that an upper box counts. A lower box has none."""
        return self.pattern.face if isinstance(self.pattern, Face) else None

    def points(self, dice: Dice) -> int:
        """Return what the dice score here, which is zero unless they make the pattern."""
        selected = self.pattern.select(dice)
        if selected is None:
            return 0
        return self.payout.points(selected, dice)

    def joker_points(self, dice: Dice) -> int:
        """Return what a joker scores here. A lower box pays as if its pattern were made."""
        if self.face:
            return self.points(dice)
        return self.payout.points(dice, dice)

    def __str__(self) -> str:
        return self.name.replace("-", " ").capitalize().replace(" yatzy", " Yatzy")
