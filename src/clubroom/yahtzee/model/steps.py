"""The steps of a game, and the one notation for them that the console and stored games share.

`str` writes a step in that notation, and `parse_step` reads it.
"""

import re
from dataclasses import dataclass

from clubroom.common.domain.text import quoted
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import NotationError
from clubroom.yahtzee.model.rules import RuleSet


@dataclass(frozen=True)
class Roll:
    """The step in which dice are thrown. `dice` leaves out those that were kept."""

    dice: Dice

    def __str__(self) -> str:
        return f"roll {self.dice}"


@dataclass(frozen=True)
class Keep:
    """The move that keeps some dice, so that the rest are rolled again."""

    dice: Dice

    def __str__(self) -> str:
        return f"keep {self.dice or 'none'}"


@dataclass(frozen=True)
class Score:
    """The move that scores the dice in a box, and so ends the turn."""

    box: Box

    def __str__(self) -> str:
        return f"score {self.box.name}"


@dataclass(frozen=True)
class Undo:
    """The step that takes back the last box that a person filled."""

    def __str__(self) -> str:
        return "undo"


@dataclass(frozen=True)
class CorrectRoll:
    """The step that replaces a mistyped roll of real dice with what was really thrown."""

    dice: Dice

    def __str__(self) -> str:
        return f"correct {self.dice}"


@dataclass(frozen=True)
class TakeHelp:
    """The step in which the player whose turn it is takes a hint or calls in the coach."""

    def __str__(self) -> str:
        return "help"


# A move is a step that the player chooses, and that can be better or worse.
Move = Keep | Score
Step = Roll | Move | Undo | CorrectRoll | TakeHelp


def parse_move(text: str, rules: RuleSet) -> Move:
    """Read `keep 666` or `score full-house`, or as people type them: `hold 6 6 6`, `s Full`."""
    verb, rest = _split_off_verb(text)
    if verb and rest and ("keep".startswith(verb) or verb == "hold"):
        if "none".startswith(rest.lower()):
            return Keep(Dice())
        return Keep(Dice.parse(rest))
    if verb and rest and "score".startswith(verb):
        return Score(rules.box(rest))
    raise NotationError(
        f"{quoted(text.strip())} is not a move.",
        "Type keep and some dice (keep 66, keep none), or score and a box (score chance).",
    )


def parse_step(text: str, rules: RuleSet) -> Step:
    """Read any line of a stored game's log."""
    match _split_off_verb(text):
        case "roll", dice:
            return Roll(Dice.parse(dice))
        case "correct", dice:
            return CorrectRoll(Dice.parse(dice))
        case "help", "":
            return TakeHelp()
        case "undo", "":
            return Undo()
        case _:
            return parse_move(text, rules)


def _split_off_verb(text: str) -> tuple[str, str]:
    """Return the leading letters in lower case, and the rest. No space is needed: `K666`."""
    _, verb, rest = re.split(r"(^[A-Za-z]*)", text.strip(), maxsplit=1)
    return verb.lower(), rest.strip()
