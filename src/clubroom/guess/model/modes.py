"""The ways to play: how many guesses there are, and how much a wrong one tells."""

from typing import Protocol

from clubroom.guess.model.numbers import NumberRange


class Mode(Protocol):
    """A way to play, which sets the number of guesses and what counts as very close."""

    @property
    def name(self) -> str:
        """The name by which players choose the mode."""

    @property
    def very_close_within(self) -> int:
        """How far off a guess may be and still be called very close."""

    def allowance(self, numbers: NumberRange) -> int:
        """Count the guesses that a game in this range allows."""


class Standard:
    """The usual mode: (top − bottom) / 2 guesses (G6), and "very close" within 10 (G7)."""

    name = "Standard"
    very_close_within = 10

    def allowance(self, numbers: NumberRange) -> int:
        return max(1, (numbers.top - numbers.bottom) // 2)


class Challenge:
    """The hard mode: just the guesses that perfect halving needs, and no "very close"."""

    name = "Challenge"
    very_close_within = 0

    def allowance(self, numbers: NumberRange) -> int:
        return numbers.size.bit_length()  # ⌊log₂ n⌋ + 1, with no rounding error.


MODES: tuple[Mode, ...] = (Standard(), Challenge())
