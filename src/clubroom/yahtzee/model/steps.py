"""What can happen in a game, in the one notation that the console and stored games share."""

import re
from dataclasses import dataclass

from clubroom.common.domain.text import quoted
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import NotationError
from clubroom.yahtzee.model.rules import RuleSet


@dataclass(frozen=True)
class Roll:
    """The dice just thrown, without those that were kept."""

    dice: Dice

    def __str__(self) -> str:
        return f"roll {self.dice}"


@dataclass(frozen=True)
class Keep:
    dice: Dice

    def __str__(self) -> str:
        return f"keep {self.dice or 'none'}"


@dataclass(frozen=True)
class Score:
    box: Box

    def __str__(self) -> str:
        return f"score {self.box.name}"


@dataclass(frozen=True)
class Undo:
    def __str__(self) -> str:
        return "undo"


@dataclass(frozen=True)
class Correct:
    """What the latest roll of real dice should have said."""

    dice: Dice

    def __str__(self) -> str:
        return f"correct {self.dice}"


@dataclass(frozen=True)
class Help:
    """The player whose turn it is has taken a hint, or called in the coach."""

    def __str__(self) -> str:
        return "help"


Move = Keep | Score
Step = Roll | Move | Undo | Correct | Help


def parse_move(text: str, rules: RuleSet) -> Move:
    """Read `keep 666` or `score full-house`, or as people type them: `k 6 6 6`, `s Full`."""
    verb, rest = _split(text)
    if verb and rest and "keep".startswith(verb):
        return Keep(Dice() if "none".startswith(rest.lower()) else Dice.parse(rest))
    if verb and rest and "score".startswith(verb):
        return Score(rules.box(rest))
    raise NotationError(
        f"{quoted(text.strip())} is not a move.",
        "Type keep and some dice (keep 66, keep none), or score and a box (score chance).",
    )


def parse_step(text: str, rules: RuleSet) -> Step:
    match _split(text):
        case "roll", dice:
            return Roll(Dice.parse(dice))
        case "correct", dice:
            return Correct(Dice.parse(dice))
        case "help", "":
            return Help()
        case "undo", "":
            return Undo()
        case _:
            return parse_move(text, rules)


def _split(text: str) -> tuple[str, str]:
    _, verb, rest = re.split(r"(^[A-Za-z]*)", text.strip(), maxsplit=1)
    return verb.lower(), rest.strip()
