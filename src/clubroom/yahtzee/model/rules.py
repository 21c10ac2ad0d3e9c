"""What a rule set is made of."""

from dataclasses import dataclass
from types import MappingProxyType

from clubroom.common.domain.text import listed, quoted
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import NotationError
from clubroom.yahtzee.model.jokers import JokerPolicy, NoJoker

_WORDS = MappingProxyType(
    dict(zip("123456", ("one", "two", "three", "four", "five", "six"), strict=True))
)


@dataclass(frozen=True)
class Bonus:
    """Points for an upper section that reaches a threshold."""

    points: int
    threshold: int

    def earned(self, upper_total: int) -> int:
        return self.points if upper_total >= self.threshold else 0

    def __str__(self) -> str:
        return f"{self.threshold} or more in the upper boxes earns a bonus of {self.points}."


@dataclass(frozen=True)
class Rerolls:
    """The reroll policy: how many a turn brings, and whether unused ones last."""

    per_turn: int = 2
    can_be_saved: bool = False

    def saved(self, unused: int) -> int:
        return unused if self.can_be_saved else 0

    def __str__(self) -> str:
        usual = f"After the first roll, you may reroll any dice up to {self.per_turn} times."
        return (
            usual + " Rerolls that you don't use are saved for any later turn." * self.can_be_saved
        )


@dataclass(frozen=True, eq=False)
class RuleSet:
    """One way to play (Y1). Everything else asks its parts, and never which one it is."""

    name: str
    title: str
    summary: str
    dice: int
    boxes: tuple[Box, ...]
    bonus: Bonus
    joker: JokerPolicy = NoJoker()  # noqa: RUF009 (it has no state)
    rerolls: Rerolls = Rerolls()

    def box(self, text: str) -> Box:
        """The box with this name, in any case or spacing, or the only one that begins so."""
        wanted = "".join(filter(str.isalnum, text.lower()))
        if wanted[:1] in _WORDS:  # "3 of a kind", and "6" or "6s" for sixes.
            word, rest = _WORDS[wanted[0]], wanted[1:]
            wanted = word + rest if rest.strip("s") else word + ("es" if word == "six" else "s")
        by_letters = {box.name.replace("-", ""): box for box in self.boxes}
        if wanted in by_letters:
            return by_letters[wanted]
        matches = [box for letters, box in by_letters.items() if letters.startswith(wanted)]
        if not wanted or not matches:
            raise NotationError(
                f"{self.title} has no box {quoted(text)}.",
                f"Its boxes are {listed([box.name for box in self.boxes])}.",
            )
        if len(matches) > 1:
            raise NotationError(
                f"{quoted(text)} could be {listed([box.name for box in matches], 'or')}.",
                "Type more of the name.",
            )
        return matches[0]

    def parse_roll(self, text: str) -> Dice:
        dice = Dice.parse(text)
        if len(dice) != self.dice:
            raise NotationError(
                f"{quoted(text)} is not a roll in {self.title}.", f"Give {self.dice} dice."
            )
        return dice
