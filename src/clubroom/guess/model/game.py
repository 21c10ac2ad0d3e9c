"""One game: a secret, and the guesses at it."""

from enum import Enum, auto
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.guess.model.modes import Mode
from clubroom.guess.model.numbers import Interval, NumberRange


class GameOverError(ClubroomError):
    """A refusal of something that needs a game, when the last has ended or none has begun."""

    def __init__(self) -> None:
        super().__init__("No game is being played.", "Start a new one.")


class Verdict(Enum):
    """The answer to a guess (G7, G8). "Below" and "above" say where the guess is."""

    CORRECT = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()
    CLOSE_BELOW = auto()
    CLOSE_ABOVE = auto()
    OUT_OF_RANGE = auto()


class Outcome(Enum):
    """The way in which a game ended (G15)."""

    WON = auto()
    LOST = auto()


class Guess(NamedTuple):
    """A number that the player tried, and the answer that it got."""

    number: int
    verdict: Verdict


class Game:
    """One game: a secret number, and the guesses made at it.

    It judges guesses (G7, G8), counts them (G9, G10), and keeps the secret until the end.
    """

    def __init__(self, numbers: NumberRange, mode: Mode, secret: int) -> None:
        if secret not in numbers:
            raise ValueError(f"The secret must be from {numbers}.")
        self._range = numbers
        self._mode = mode
        self._secret = secret
        self._guesses: list[Guess] = []
        self._possible = Interval(numbers.bottom, numbers.top)

    @property
    def range(self) -> NumberRange:
        return self._range

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def guesses(self) -> tuple[Guess, ...]:
        """The guesses so far, earliest first."""
        return tuple(self._guesses)

    @property
    def allowance(self) -> int:
        """The number of guesses that the whole game allows (G6)."""
        return self._mode.allowance(self._range)

    @property
    def guesses_left(self) -> int:
        return self.allowance - len(self._guesses)

    @property
    def possible(self) -> Interval:
        """The numbers that fit every answer so far."""
        return self._possible

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self._guesses and self._guesses[-1].verdict is Verdict.CORRECT:
            return Outcome.WON
        return None if self.guesses_left else Outcome.LOST

    def guess(self, number: int) -> Guess:
        """Judge a number. That uses up a guess, inside the range or not (G9)."""
        if self.outcome:
            raise GameOverError
        verdict, fitting = self._judge(number)
        self._guesses.append(Guess(number, verdict))
        self._possible = self._possible.overlap(fitting)
        return self._guesses[-1]

    def reveal(self) -> int:
        """Give the secret, which no view can have before the end."""
        if not self.outcome:
            raise ValueError("The game is not over.")
        return self._secret

    def halving(self) -> tuple[Guess, ...]:
        """Replay the game by always guessing the middle of what its answers leave possible."""
        secret = self.reveal()
        possible: Interval = self._range
        steps: list[Guess] = []
        while not steps or steps[-1].number != secret:
            verdict, fitting = self._judge(possible.middle)
            steps.append(Guess(possible.middle, verdict))
            possible = possible.overlap(fitting)
        return tuple(steps)

    def _judge(self, number: int) -> tuple[Verdict, Interval]:
        """Find the verdict, and the numbers that would have brought the same one as the secret."""
        if number not in self._range:
            return Verdict.OUT_OF_RANGE, self._range
        near = self._mode.very_close_within
        answers = {
            Verdict.TOO_HIGH: Interval(self._range.bottom, number - near - 1),
            Verdict.CLOSE_ABOVE: Interval(number - near, number - 1),
            Verdict.CORRECT: Interval(number, number),
            Verdict.CLOSE_BELOW: Interval(number + 1, number + near),
            Verdict.TOO_LOW: Interval(number + near + 1, self._range.top),
        }
        verdict = next(answer for answer, secrets in answers.items() if self._secret in secrets)
        return verdict, answers[verdict]
