"""The use case "you think, I guess", in which the computer looks for the player's number."""

from itertools import pairwise

from clubroom.guess.model.game import Guess, Verdict
from clubroom.guess.model.numbers import NumberRange
from clubroom.guess.model.search import Search


class SearchController:
    """The steps of a search, any of which can be undone. It stores nothing, and wins nothing."""

    def __init__(self, numbers: NumberRange) -> None:
        self._history = [Search(numbers)]

    @property
    def search(self) -> Search:
        """The search as it stands."""
        return self._history[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def answers_given(self) -> int:
        """How many guesses have been answered, counting those taken back in a contradiction."""
        steps = pairwise(self._history)
        return sum(len(after.guesses) > len(before.guesses) for before, after in steps)

    @property
    def guesses_allowed(self) -> int:
        """The guesses that the computer asked for, or more if a wrong answer has led it astray."""
        return max(self.search.most_needed, self.answers_given + self.search.most_still_needed)

    def answer(self, verdict: Verdict) -> None:
        """Say that the computer's guess is too low, too high or correct."""
        self._history.append(self.search.after(verdict))

    def take_back(self, answer: Guess) -> None:
        """Withdraw one of the two answers of a contradiction."""
        self._history.append(self.search.without(answer))

    def undo(self) -> None:
        """Go back one step, if there was any."""
        if self.can_undo:
            self._history.pop()

    def start_again(self) -> None:
        """Look for another number in the same range."""
        del self._history[1:]
