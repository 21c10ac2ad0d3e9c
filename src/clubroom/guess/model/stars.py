"""The rating of a game in stars, against perfect halving."""

from clubroom.guess.model.game import Game, Outcome
from clubroom.guess.model.modes import Mode
from clubroom.guess.model.numbers import NumberRange

MOST_STARS = 3
# With fewer numbers than this, a win is mostly luck: 500–505 allows 2 guesses, and needs 3.
FEWEST_RATED_NUMBERS = 10
_SPARE_GUESSES_FOR_TWO_STARS = 2


class StarScale:
    """The stars that a win earns in one range and mode, by the number of its guesses."""

    def __init__(self, numbers: NumberRange, mode: Mode) -> None:
        self._size = numbers.size
        self._very_close_within = mode.very_close_within
        self._allowance = mode.allowance(numbers)

    @property
    def is_warm_up(self) -> bool:
        """Whether the range is too small to show skill, so that any win earns one star."""
        return self._size < FEWEST_RATED_NUMBERS

    @property
    def par(self) -> int:
        """The most guesses that perfect halving can need, when it uses "very close" too.

        It is the worst case, so that whoever plays perfectly earns three stars for any secret.
        """
        guesses = 0
        numbers_left = self._size
        while numbers_left:
            guesses += 1
            larger_side = numbers_left // 2
            very_close = min(larger_side, self._very_close_within)
            numbers_left = max(very_close, larger_side - very_close)
        return guesses

    @property
    def most_for_two_stars(self) -> int:
        """The most guesses that earn two stars. It is par itself if no more are allowed."""
        return min(self.par + _SPARE_GUESSES_FOR_TWO_STARS, self._allowance)

    def stars_for(self, guesses: int) -> int:
        """Count the stars for a win in this many guesses."""
        if self.is_warm_up:
            return 1
        if guesses <= self.par:
            return MOST_STARS
        return 2 if guesses <= self.most_for_two_stars else 1


def stars_of(game: Game) -> int:
    """Count the stars that a game earned or, while it goes on, that the next guess could earn."""
    if game.outcome is Outcome.LOST:
        return 0
    guesses = len(game.guesses) if game.outcome else len(game.guesses) + 1
    return StarScale(game.range, game.mode).stars_for(guesses)
