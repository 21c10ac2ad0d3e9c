"""What a cell looks like, whatever its heading says: a time, a date, a person's name and so on.

These are quick looks that help to tell columns and rows apart. They accept more than the fields'
own readers do, so that a mistyped time still counts as a time.
"""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum

from clubroom.common.domain.names import SURNAME_PARTICLES

# A test of some of a column's cells, none of which is blank.
ColumnTest = Callable[[Sequence[str]], bool]

_LONGEST_CELL = 200
_WORDS_IN_A_NAME = range(2, 6)
_YES_AND_NO = ("yes", "no", "y", "n", "true", "false")


class ValueKind(StrEnum):
    """The sorts of cell that can be told apart by eye."""

    TIME = "time"
    DATE = "date"
    PHONE = "phone"
    NUMBER = "number"
    EMAIL = "email"
    CODE = "code"  # Such as F, W1 or MV40.
    NAME = "name"
    TEXT = "text"


_PATTERNS = {
    ValueKind.TIME: re.compile(
        r"""
          [0-9]{1,3} (?::[0-9]{1,2}){1,2} (?:[.,][0-9]+)?  # 34:07 or 2:41:05.2
        | [0-9]{1,2} \.[0-5][0-9] \.[0-5][0-9]             # 2.41.05
        | [0-9]{1,2} [ ]?h [ ]?[0-9]{1,2} .{0,12}          # 2h41m05s
        """,
        re.VERBOSE,
    ),
    ValueKind.DATE: re.compile(
        r"""
        (?: [0-9]{1,4} [-/.] [0-9]{1,2} [-/.] [0-9]{2,4}                  # 14/02/1996
          | [0-9]{1,2} (?:st|nd|rd|th)? [- ] [A-Za-z]{3,9} [- ] [0-9]{2,4}  # 14 Feb 1996
          | [A-Za-z]{3,9} [ ] [0-9]{1,2} ,? [ ] [0-9]{4}                  # February 14, 1996
        ) (?: [ T,] .{0,30} )?
        """,
        re.VERBOSE,
    ),
    ValueKind.PHONE: re.compile(r"\+?[-() .]*(?:[0-9][-() .]*){7,15}"),
    ValueKind.NUMBER: re.compile(r"[-#£$€]? ?[0-9][0-9,]*(?:\.[0-9]+)?"),
    ValueKind.EMAIL: re.compile(r"[^@\s]+@[^@\s]+"),
    ValueKind.CODE: re.compile(r"[A-Z]|[A-Z]{1,5}-?[0-9]+"),
}


def kind_of(text: str) -> ValueKind:
    """Tell what sort of value a cell holds."""
    text = text.strip()[:_LONGEST_CELL]
    for kind, pattern in _PATTERNS.items():
        if pattern.fullmatch(text):
            return kind
    is_a_name = len(text.split()) in _WORDS_IN_A_NAME and is_capitalised(text)
    return ValueKind.NAME if is_a_name else ValueKind.TEXT


def usual_kind_of(cells: Sequence[str]) -> ValueKind:
    """Tell what sort of value most of these cells hold. With no majority, they are just text."""
    kinds = [kind_of(cell) for cell in cells]
    return next((kind for kind in set(kinds) if 2 * kinds.count(kind) > len(kinds)), ValueKind.TEXT)


def is_capitalised(text: str) -> bool:
    """Whether a text is written as names are, as "Jan van der Berg" is and "Paid so far" isn't."""
    words = [word for word in text.split() if word not in SURNAME_PARTICLES]
    return all(word[0].isalpha() and not word.islower() for word in words)


def is_wording(text: str) -> bool:
    """Whether a cell holds words, and not a figure, an email address, or a bare yes or no."""
    return any(map(str.isalpha, text)) and "@" not in text and text.lower() not in _YES_AND_NO


def mostly(test: Callable[[str], object]) -> ColumnTest:
    """Make a test that over half of a column's cells pass."""
    return lambda cells: 2 * sum(1 for cell in cells if test(cell)) > len(cells)


def mostly_of(*kinds: ValueKind) -> ColumnTest:
    """Make a test that over half of a column's cells are of these kinds."""
    return mostly(lambda cell: kind_of(cell) in kinds)
