"""The computer's search for a number that the player is thinking of."""

from dataclasses import dataclass
from typing import NamedTuple

from clubroom.guess.model.game import GameOverError, Guess, Verdict
from clubroom.guess.model.modes import Challenge
from clubroom.guess.model.numbers import Interval, NumberRange


class Contradiction(NamedTuple):
    """Two answers that no number fits. With no `earlier` one, `latest` leads out of the range."""

    earlier: Guess | None
    latest: Guess

    @property
    def answers(self) -> tuple[Guess, ...]:
        """The answers of which one must be taken back, earliest first."""
        return (self.earlier, self.latest) if self.earlier else (self.latest,)


@dataclass(frozen=True)
class Search:
    """The computer's guesses at the player's number, each with the player's answer.

    It always guesses the middle of what is possible. An answer is too low, too high or correct.
    """

    range: NumberRange
    guesses: tuple[Guess, ...] = ()

    @property
    def most_needed(self) -> int:
        """The most guesses that the whole search can take, if every answer is true."""
        return Challenge().allowance(self.range)

    @property
    def most_still_needed(self) -> int:
        """The most guesses that the rest of the search can take. Each halves what is possible."""
        return 0 if self.found is not None else self.possible.size.bit_length()

    @property
    def possible(self) -> Interval:
        """The numbers that fit every answer. In a contradiction, its size is 0."""
        if self.found is not None:
            return Interval(self.found, self.found)
        too_low = [each.number for each in self.guesses if each.verdict is Verdict.TOO_LOW]
        too_high = [each.number for each in self.guesses if each.verdict is Verdict.TOO_HIGH]
        return Interval(
            max(too_low, default=self.range.bottom - 1) + 1,
            min(too_high, default=self.range.top + 1) - 1,
        )

    @property
    def found(self) -> int | None:
        """The player's number, once they have said that a guess is right."""
        if self.guesses and self.guesses[-1].verdict is Verdict.CORRECT:
            return self.guesses[-1].number
        return None

    @property
    def next_guess(self) -> int | None:
        """The number to ask about, unless the search has ended or has met a contradiction."""
        if self.found is not None or not self.possible.size:
            return None
        return self.possible.middle

    @property
    def most_left_after_next(self) -> int:
        """The most numbers that can be left if the next guess is wrong."""
        return self.possible.size // 2

    @property
    def contradiction(self) -> Contradiction | None:
        """The answers that conflict, if no number is left.

        Every guess was possible when it was made, so the two are about neighbouring numbers.
        """
        if self.possible.size:
            return None
        latest = self.guesses[-1]
        if latest.verdict is Verdict.TOO_LOW:
            opposite = Guess(latest.number + 1, Verdict.TOO_HIGH)
        else:
            opposite = Guess(latest.number - 1, Verdict.TOO_LOW)
        return Contradiction(opposite if opposite in self.guesses else None, latest)

    def after(self, verdict: Verdict) -> "Search":
        """Add the player's answer to the next guess."""
        if self.next_guess is None:
            raise GameOverError
        return Search(self.range, (*self.guesses, Guess(self.next_guess, verdict)))

    def without(self, answer: Guess) -> "Search":
        """Take one answer back, and keep all the others."""
        return Search(self.range, tuple(each for each in self.guesses if each != answer))
