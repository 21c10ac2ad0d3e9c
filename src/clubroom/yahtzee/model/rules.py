"""A rule set, and its bonus and reroll policy.

`str` of either part is its sentence on the rules page.
"""

from dataclasses import dataclass
from types import MappingProxyType

from clubroom.common.domain.text import listed, quoted
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import NotationError
from clubroom.yahtzee.model.jokers import JokerPolicy, NoJoker

_DIGITS_IN_WORDS = MappingProxyType(
    {"1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six"}
)


@dataclass(frozen=True)
class Bonus:
    """The bonus for upper boxes whose total reaches a threshold."""

    points: int
    threshold: int

    def earned(self, upper_total: int) -> int:
        """Return the bonus points that this total earns, which are all or none."""
        return self.points if upper_total >= self.threshold else 0

    def __str__(self) -> str:
        return f"{self.threshold} or more in the upper boxes earns a bonus of {self.points}."


@dataclass(frozen=True)
class Rerolls:
    """The reroll policy: how many a turn brings, and whether unused ones last."""

    per_turn: int = 2
    can_be_saved: bool = False

    def saved(self, unused: int) -> int:
        """Return how many of a turn's unused rerolls are carried over to the next."""
        return unused if self.can_be_saved else 0

    def __str__(self) -> str:
        usual = f"After the first roll, you may reroll any dice up to {self.per_turn} times."
        if self.can_be_saved:
            return f"{usual} Rerolls that you don't use are saved for any later turn."
        return usual


@dataclass(frozen=True, eq=False)
class RuleSet:
    """The rules of one variant of the game (Y1).

    Other code asks its parts what to do, and never which variant it is. `name` is how it is typed
    and stored, `title` is how it is shown, and `dice` is how many dice are rolled.
    """

    name: str
    title: str
    summary: str
    dice: int
    boxes: tuple[Box, ...]
    bonus: Bonus
    joker: JokerPolicy = NoJoker()  # noqa: RUF009 (it has no state)
    rerolls: Rerolls = Rerolls()

    def box(self, text: str) -> Box:
        """Find the box with this name, in any case or spacing, or the only one that begins so."""
        wanted = _spell_out_digit("".join(filter(str.isalnum, text.lower())))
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
        """Read a whole roll, with as many dice as this variant has."""
        dice = Dice.parse(text)
        if len(dice) != self.dice:
            raise NotationError(
                f"{quoted(text)} is not a roll in {self.title}.", f"Give {self.dice} dice."
            )
        return dice


def _spell_out_digit(name: str) -> str:
    """Turn "3ofakind" into "threeofakind", and "6" or "6s" into "sixes"."""
    word = _DIGITS_IN_WORDS.get(name[:1])
    if word is None:
        return name
    rest = name[1:]
    if rest.strip("s"):
        return word + rest
    return "sixes" if word == "six" else f"{word}s"
