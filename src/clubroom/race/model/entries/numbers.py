"""The race numbers that runners wear, and the reading of them as people write them."""

import re
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted

HIGHEST_NUMBER = 999_999_999

_MOST_DIGITS = 9
_LONGEST_TEXT = 40

_NUMBER = re.compile(
    r"""
    (?: \#[ ]? | no\.[ ]? | no[ ] | bib[ ] )?  # A label, as in "No. 10".
    (?:
        (?P<prefix>[a-z]{1,5})
        (?: - | (?<![a-z]{2})[ ] )?            # "AB-7" and "F 1" are numbers, but not "about 10".
    )?
    0*
    (?P<digits>
        [0-9]{1,3} (?:[, ][0-9]{3}){1,2}       # 1,000
      | [0-9]{1,9}
    )
    (?:[.,]00?)?                               # A spreadsheet may write 10 as 10.0.
    """,
    re.VERBOSE,
)


class RaceNumber(NamedTuple):
    """The number that a runner wears, such as 10 or F1 (R2).

    The prefix is in capitals, or is empty. Numbers sort by prefix and then by value, so plain ones
    come first.
    """

    prefix: str
    digits: int

    def __str__(self) -> str:
        return f"{self.prefix}{self.digits}"

    @property
    def as_read(self) -> str:
        """The number as an import's preview shows it."""
        return str(self)


class NumberSpan(NamedTuple):
    """The race numbers from `first` to `last`, which have the same prefix."""

    first: RaceNumber
    last: RaceNumber

    def __str__(self) -> str:
        return f"{self.first}-{self.last}"

    def holds(self, number: RaceNumber) -> bool:
        return self.first <= number <= self.last

    def overlaps(self, other: "NumberSpan") -> bool:
        return self.holds(other.first) or other.holds(self.first)


def read_number_span(text: str) -> NumberSpan:
    """Read a range of numbers, such as 1000-1999, 1 to 499 or F1–F99."""
    ends = re.split(r"(?<=[0-9]) ?(?:-|–|—|to|\.\.) ?", lower_case_line(text, 2 * _LONGEST_TEXT))
    if len(ends) == 2:
        first, last = map(read_number, ends)
        if first.prefix == last.prefix and first <= last:
            return NumberSpan(first, last)
    raise ClubroomError(f"{quoted(text)} is no range of numbers.", "Give one such as 1000-1999.")


def read_number(text: str) -> RaceNumber:
    """Read a race number, in which case and leading zeros make no difference."""
    # Nearly every number is plain digits, and this is far quicker than the pattern.
    if text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS:
        return RaceNumber("", int(text))
    found = _NUMBER.fullmatch(lower_case_line(text, _LONGEST_TEXT))
    if not found:
        raise ClubroomError(
            f"{quoted(text)} is not a race number.",
            "Give up to nine digits, with up to five letters in front, such as 10 or F1.",
        )
    prefix = found["prefix"] or ""
    digits = found["digits"].replace(",", "").replace(" ", "")
    return RaceNumber(prefix.upper(), int(digits))
