"""The use case of trying a finished game's mistake again."""

from clubroom.yahtzee.controller.coaching import Hint, hints_for
from clubroom.yahtzee.controller.ports import Adviser
from clubroom.yahtzee.model.chances import PlayToWin
from clubroom.yahtzee.model.lesson import Attempt
from clubroom.yahtzee.model.review import Mistake
from clubroom.yahtzee.model.steps import Move


class Exercise:
    """The position of one mistake, in which any number of moves can be tried. None is stored."""

    def __init__(
        self, mistake: Mistake, adviser: Adviser, play_to_win: PlayToWin | None = None
    ) -> None:
        self._mistake = mistake
        self._adviser = adviser
        self._play_to_win = play_to_win

    @property
    def mistake(self) -> Mistake:
        return self._mistake

    @property
    def play_to_win(self) -> PlayToWin | None:
        """What the win called for in this position, if that was not the move that scores most."""
        return self._play_to_win

    def attempt(self, move: Move) -> Attempt:
        """Say how a move compares, or refuse one that the rules forbid."""
        return Attempt.of(self._mistake, move, self._adviser)

    def answer(self) -> Hint:
        """Return the best move, with the reason for it."""
        return hints_for(self._mistake.turn, self._adviser, most=1)[0]
