"""The use cases within a climb of the ladder."""

from dataclasses import replace
from random import Random

from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.progress_keeper import ProgressKeeper
from clubroom.tictactoe.controller.score_keeper import ScoreStore
from clubroom.tictactoe.model.contests import Contest
from clubroom.tictactoe.model.ladder import Climb
from clubroom.tictactoe.model.variants import Variant


class LadderController(MatchController):
    """The use cases of a match whose contest is a climb, which alone is kept between runs."""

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

    @property
    def warning(self) -> str | None:
        """What is wrong with the stored scores, or else with the stored climb, if anything."""
        return super().warning or self._progress_keeper.warning

    @property
    def _climb(self) -> Climb:
        climb = self.contest
        assert isinstance(climb, Climb)
        return climb

    def _save_contest(self) -> None:
        self._progress_keeper.save(self._climb.progress)

    def _next_contest(self) -> Contest:
        """Go on from the stored progress, which another running copy may have changed."""
        return replace(self._climb, progress=self._progress_keeper.latest()).continued()
