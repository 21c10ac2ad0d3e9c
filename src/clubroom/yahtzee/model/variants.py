"""The rule sets (Y1). A new variant is one more definition here.

Stored games are replayed by these definitions, so a released one never changes.
"""

from dataclasses import replace
from types import MappingProxyType

from clubroom.yahtzee.model.boxes import AllDice, Box, Face, Fixed, Groups, Run
from clubroom.yahtzee.model.jokers import ForcedJoker, FreeJoker
from clubroom.yahtzee.model.rules import Bonus, Rerolls, RuleSet

_UPPER = tuple(
    Box(name, Face(face))
    for face, name in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), start=1)
)
_CHANCE = Box("chance", Groups(), AllDice())
_YAHTZEE_BOX = Box("yahtzee", Groups(5), Fixed(50))

YAHTZEE = RuleSet(
    "yahtzee",
    "Yahtzee",
    "The original game, with the official joker rule.",
    dice=5,
    boxes=(
        *_UPPER,
        Box("three-of-a-kind", Groups(3), AllDice()),
        Box("four-of-a-kind", Groups(4), AllDice()),
        Box("full-house", Groups(3, 2), Fixed(25)),
        Box("small-straight", Run(4), Fixed(30)),
        Box("large-straight", Run(5), Fixed(40)),
        _YAHTZEE_BOX,
        _CHANCE,
    ),
    bonus=Bonus(35, threshold=63),
    joker=ForcedJoker(_YAHTZEE_BOX, extra=100),
)

YAHTZEE_FREE_JOKER = replace(
    YAHTZEE,
    name="yahtzee-free-joker",
    title="Free joker",
    summary="The original game, but an extra Yahtzee may go in any box.",
    joker=FreeJoker(_YAHTZEE_BOX, extra=100),
)

YATZY = RuleSet(
    "yatzy",
    "Yatzy",
    "The Nordic game: pairs count, and most boxes score only the dice used.",
    dice=5,
    boxes=(
        *_UPPER,
        Box("one-pair", Groups(2)),
        Box("two-pairs", Groups(2, 2)),
        Box("three-of-a-kind", Groups(3)),
        Box("four-of-a-kind", Groups(4)),
        Box("small-straight", Run(5, start=1), Fixed(15)),
        Box("large-straight", Run(5, start=2), Fixed(20)),
        Box("full-house", Groups(3, 2)),
        _CHANCE,
        Box("yatzy", Groups(5), Fixed(50)),
    ),
    bonus=Bonus(50, threshold=63),
)

MAXI_YATZY = RuleSet(
    "maxi-yatzy",
    "Maxi Yatzy",
    "Six dice and twenty boxes, and unused rerolls are saved for later.",
    dice=6,
    boxes=(
        *_UPPER,
        Box("one-pair", Groups(2)),
        Box("two-pairs", Groups(2, 2)),
        Box("three-pairs", Groups(2, 2, 2)),
        Box("three-of-a-kind", Groups(3)),
        Box("four-of-a-kind", Groups(4)),
        Box("five-of-a-kind", Groups(5)),
        Box("small-straight", Run(5, start=1), Fixed(15)),
        Box("large-straight", Run(5, start=2), Fixed(20)),
        Box("full-straight", Run(6, start=1), Fixed(21)),
        Box("full-house", Groups(3, 2)),
        Box("castle", Groups(3, 3)),
        Box("tower", Groups(4, 2)),
        _CHANCE,
        Box("maxi-yatzy", Groups(6), Fixed(100)),
    ),
    bonus=Bonus(100, threshold=84),
    rerolls=Rerolls(can_be_saved=True),
)

RULE_SETS = MappingProxyType(
    {rules.name: rules for rules in (YAHTZEE, YAHTZEE_FREE_JOKER, YATZY, MAXI_YATZY)}
)
