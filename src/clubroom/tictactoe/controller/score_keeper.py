"""Keeping score, and what that needs of storage."""

from collections.abc import Callable, Sequence
from typing import Protocol

from clubroom.common.domain.errors import StorageError
from clubroom.tictactoe.model.players import Match
from clubroom.tictactoe.model.score import Score

# A store is given changes, never totals, so that two running copies both get their points in.
ScoreChange = Callable[[Score], Score]


class ScoreStore(Protocol):
    """A place that keeps scores between runs (T8). Either operation may raise StorageError."""

    def load(self) -> Sequence[Score]:
        """Read every pair's score, the most recently played first."""

    def update(self, match: Match, change: ScoreChange) -> None:
        """Change this pair's score, as it stands at that moment."""


class ScoreKeeper:
    """The running score of one match, kept in step with the store (T8).

    Trouble with the store never stops play. It becomes a warning, and a change that could not be
    saved is tried again with the next one.
    """

    def __init__(self, store: ScoreStore, match: Match) -> None:
        self._store = store
        self._match = match
        self._stored = Score.nil(match)
        self._unsaved: list[ScoreChange] = []
        self._warning: str | None = None
        self._sync()

    @property
    def score(self) -> Score:
        """The score, with any changes that are not saved yet."""
        return self._with_unsaved(self._stored)

    @property
    def warning(self) -> str | None:
        """What went wrong with the store the last time that it was used, if anything."""
        return self._warning

    def change(self, change: ScoreChange) -> None:
        """Change the score, and try to save it."""
        self._unsaved.append(change)
        self._sync()

    def _with_unsaved(self, score: Score) -> Score:
        for change in self._unsaved:
            score = change(score)
        return score

    def _sync(self) -> None:
        """Save the waiting changes, and pick up those of other running copies."""
        try:
            if self._unsaved:
                self._store.update(self._match, self._with_unsaved)
                self._stored = self.score
                self._unsaved = []
            scores = {score.pair: score for score in self._store.load()}
            self._stored = scores.get(self._stored.pair, Score.nil(self._match))
        except StorageError as error:
            self._warning = f"{error} Until then, new points are not saved."
        else:
            self._warning = None
