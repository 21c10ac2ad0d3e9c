"""The use cases within a climb of the ladder."""

from dataclasses import replace
from random import Random

from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.progress_keeper import ProgressKeeper
from clubroom.tictactoe.controller.score_keeper import ScoreStore
from clubroom.tictactoe.model.contests import Contest
from clubroom.tictactoe.model.ladder import Climb
from clubroom.tictactoe.model.variants import Variant

_OVERTAKEN = (
    "This climb has moved on in another window, so this game does not count. "
    "The next one starts from where the climb now stands."
)


class LadderController(MatchController):
    """The use cases of a match whose contest is a climb, which alone is kept between runs.

    A try is stored as failed at its first move or hint, so no way of leaving it can hide it.
    The game's first ending settles it for good, and what follows an undo of that is practice.
    """

    def __init__(
        self,
        climb: Climb,
        variant: Variant,
        store: ScoreStore,
        progress_keeper: ProgressKeeper,
        random: Random,
    ) -> None:
        super().__init__(climb, variant, store, random)
        self._progress_keeper = progress_keeper
        self._has_begun_try = False
        self._is_overtaken = False
        self._result: Climb | None = None

    @property
    def contest(self) -> Contest:
        """The climb as this game's first ending left it, or until then as it was before."""
        return self._result or self._climb

    @property
    def is_try_open(self) -> bool:
        return self._has_begun_try and not self._result and not self._is_overtaken

    @property
    def warning(self) -> str | None:
        """What is wrong with the stored scores, or else with the stored climb, if anything."""
        overtaken = _OVERTAKEN if self._is_overtaken else None
        return super().warning or self._progress_keeper.warning or overtaken

    @property
    def _climb(self) -> Climb:
        """The climb as it was when this game began."""
        climb = self.contest_before_game
        assert isinstance(climb, Climb)
        return climb

    def _new_game(self) -> None:
        super()._new_game()
        self._has_begun_try = False
        self._is_overtaken = False
        self._result = None

    def _save_contest(self) -> None:
        if not self._has_begun_try:
            self._has_begun_try = True
            found = self._progress_keeper.change(self._climb.with_try)
            self._is_overtaken = not self._climb.fits(found)
        if self.game.board.is_over and self.is_try_open:
            self._end_try()

    def _end_try(self) -> None:
        climb = self._climb
        if not climb.is_success(self.game):
            self._result = climb.after(self.game)
            return
        found = self._progress_keeper.change(climb.with_success)
        self._is_overtaken = found.rungs_passed != climb.progress.rungs_passed
        self._result = replace(climb, progress=self._progress_keeper.progress)

    def _next_contest(self) -> Contest:
        """Go on from the stored progress, which another running copy may have changed."""
        return replace(self._climb, progress=self._progress_keeper.latest()).continued()
