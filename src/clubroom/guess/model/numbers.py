"""Whole numbers as people type them, and ranges of them."""

import re
from dataclasses import dataclass
from decimal import Decimal

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted

# Neither end of a range may be further from zero than this.
LIMIT = 1_000_000_000
# Anything longer reads as this. It is outside every range, which is all that matters about it.
HUGE = 10**15

_WHOLE_NUMBER = re.compile(r"[+-]?(\d+|\d{1,3}(,\d{3})+)")


class NotANumberError(ClubroomError):
    """A refusal of text that is not a whole number (G8)."""


class InvalidRangeError(ClubroomError):
    """A refusal of two ends that make no range to play in (G5)."""


def parse_number(text: str) -> int:
    """Read ` 42 `, `+42` or `1,000`, and refuse `7.5`, `abc` or nothing (G8)."""
    typed = text.strip().replace("−", "-")
    if not _WHOLE_NUMBER.fullmatch(typed):
        cause = f"{quoted(typed)} is not a whole number." if typed else "Nothing was entered."
        raise NotANumberError(cause, "Use digits, such as 42.")
    value = Decimal(typed.replace(",", ""))  # Unlike int, it reads any number of digits.
    if value > HUGE:
        return HUGE
    if value < -HUGE:
        return -HUGE
    return int(value)


@dataclass(frozen=True)
class Interval:
    """The whole numbers from bottom to top, both included."""

    bottom: int
    top: int

    @property
    def size(self) -> int:
        """How many numbers the interval holds."""
        return self.top - self.bottom + 1

    @property
    def middle(self) -> int:
        """The number halfway along, rounded down."""
        return (self.bottom + self.top) // 2

    def overlap(self, other: "Interval") -> "Interval":
        """Find the numbers that are in both intervals."""
        return Interval(max(self.bottom, other.bottom), min(self.top, other.top))

    def __contains__(self, number: int) -> bool:
        return self.bottom <= number <= self.top

    def __str__(self) -> str:
        return f"{self.bottom:,} to {self.top:,}" if self.size > 1 else f"{self.bottom:,}"


@dataclass(frozen=True)
class NumberRange(Interval):
    """An interval that a game can be played in (G3). An invalid one can't be made (G5)."""

    def __post_init__(self) -> None:
        if max(abs(self.bottom), abs(self.top)) > LIMIT:
            raise InvalidRangeError(
                "That range reaches too far.", f"Keep both ends within ±{LIMIT:,}."
            )
        if self.bottom >= self.top:
            raise InvalidRangeError(
                f"{self.bottom:,} to {self.top:,} is not a range.",
                "The first number must be below the second.",
            )

    @classmethod
    def parse(cls, bottom: str, top: str) -> "NumberRange":
        """Read a range from its two typed ends. With neither, it is the usual one (G4)."""
        if not (bottom + top).strip():
            return USUAL_RANGE
        try:
            return cls(parse_number(bottom), parse_number(top))
        except NotANumberError as error:
            raise InvalidRangeError(
                "That is not a range.", "It needs a whole number at each end."
            ) from error


USUAL_RANGE = NumberRange(1, 100)
