"""The numbers that runners wear."""

import re
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted

HIGHEST_NUMBER = 999_999_999

_NUMBER = re.compile(
    r"(?:# ?|no\. ?|no |bib )?(?:([a-z]{1,5})(?:-|(?<![a-z]{2}) )?)?"
    r"0*([0-9]{1,3}(?:[, ][0-9]{3}){1,2}|[0-9]{1,9})(?:[.,]00?)?"
)


class RaceNumber(NamedTuple):
    """A number with an optional prefix of letters. Plain numbers sort first (R2)."""

    prefix: str
    digits: int

    def __str__(self) -> str:
        return f"{self.prefix}{self.digits}"

    def following(self) -> "RaceNumber":
        if self.digits >= HIGHEST_NUMBER:
            raise ClubroomError(f"There is no number after {self}.", "Give the number yourself.")
        return RaceNumber(self.prefix, self.digits + 1)


def read_number(text: str) -> RaceNumber:
    """Case and leading zeros make no difference."""
    if text.isascii() and text.isdigit() and len(text) <= 9:
        return RaceNumber("", int(text))
    if found := _NUMBER.fullmatch(lower_case_line(text, 40)):
        return RaceNumber((found[1] or "").upper(), int(re.sub("[, ]", "", found[2])))
    raise ClubroomError(
        f"{quoted(text)} is not a race number.",
        "Give up to nine digits, with up to five letters in front, such as 10 or F1.",
    )
