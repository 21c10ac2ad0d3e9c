"""The boxes of a score sheet. Each is a pattern to look for, and a way of paying for it."""

from dataclasses import dataclass
from itertools import permutations
from typing import Protocol

from clubroom.yahtzee.model.dice import FACES, Dice


class Pattern(Protocol):
    def select(self, dice: Dice) -> Dice | None:
        """The best-scoring dice that make the pattern, if any do."""


@dataclass(frozen=True)
class Face:
    """Every die that shows one face."""

    face: int

    def select(self, dice: Dice) -> Dice | None:
        return Dice(each for each in dice if each == self.face) or None

    def __str__(self) -> str:
        return f"Any {self.face}s"


class Groups:
    """Groups of alike dice, each of another face. A larger group may serve as a smaller one."""

    def __init__(self, *sizes: int) -> None:
        self._sizes = sizes

    def select(self, dice: Dice) -> Dice | None:
        candidates = {face for face in dice if dice.count(face) >= min(self._sizes, default=0)}
        selections = (
            Dice(face for face, size in zip(faces, self._sizes, strict=True) for _ in range(size))
            for faces in permutations(candidates, len(self._sizes))
        )
        return max(filter(dice.includes, selections), key=sum, default=None)

    def __str__(self) -> str:
        return f"{' + '.join(map(str, self._sizes))} alike" if self._sizes else "Anything"


@dataclass(frozen=True)
class Run:
    """Faces in a row, from one start or from any."""

    length: int
    start: int | None = None

    def select(self, dice: Dice) -> Dice | None:
        starts = [self.start] if self.start else reversed(FACES)
        runs = (range(start, start + self.length) for start in starts)
        return next((Dice(run) for run in runs if all(face in dice for face in run)), None)

    def __str__(self) -> str:
        if self.start:
            return "-".join(map(str, range(self.start, self.start + self.length)))
        return f"Any {self.length} in a row"


class Payout(Protocol):
    def points(self, selected: Dice, dice: Dice) -> int: ...


class DiceUsed:
    def points(self, selected: Dice, dice: Dice) -> int:
        return sum(selected)

    def __str__(self) -> str:
        return "The sum of those dice"


class AllDice:
    def points(self, selected: Dice, dice: Dice) -> int:
        return sum(dice)

    def __str__(self) -> str:
        return "The sum of all the dice"


@dataclass(frozen=True)
class Fixed:
    amount: int

    def points(self, selected: Dice, dice: Dice) -> int:
        return self.amount

    def __str__(self) -> str:
        return f"{self.amount} points"


@dataclass(frozen=True, eq=False)
class Box:
    name: str
    pattern: Pattern
    payout: Payout = DiceUsed()  # noqa: RUF009 (it has no state)

    @property
    def face(self) -> int | None:
        """The face that an upper box counts. A lower box has none."""
        return self.pattern.face if isinstance(self.pattern, Face) else None

    def points(self, dice: Dice) -> int:
        selected = self.pattern.select(dice)
        return 0 if selected is None else self.payout.points(selected, dice)

    def joker_points(self, dice: Dice) -> int:
        """What a lower box pays for dice that may stand for its pattern."""
        return self.points(dice) if self.face else self.payout.points(dice, dice)

    def __str__(self) -> str:
        return self.name.replace("-", " ").capitalize().replace(" yatzy", " Yatzy")
