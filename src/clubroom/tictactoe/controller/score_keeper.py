"""Keeping score, and what that needs of storage."""

from collections.abc import Callable, Sequence
from typing import Protocol

from clubroom.common.domain.errors import StorageError
from clubroom.tictactoe.model.players import Match
from clubroom.tictactoe.model.score import Score

ScoreChange = Callable[[Score], Score]


class ScoreStore(Protocol):
    """Keeps scores between runs (T8). Either operation may raise StorageError."""

    def load(self) -> Sequence[Score]:
        """Every pair's score, the most recently played first."""

    def update(self, match: Match, change: ScoreChange) -> None:
        """Change this pair's score, as it stands at that moment."""


class ScoreKeeper:
    """Keeps one match's score (T8).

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
        return self._with_unsaved(self._stored)

    @property
    def warning(self) -> str | None:
        return self._warning

    def change(self, change: ScoreChange) -> None:
        self._unsaved.append(change)
        self._sync()

    def _with_unsaved(self, score: Score) -> Score:
        for change in self._unsaved:
            score = change(score)
        return score

    def _sync(self) -> None:
        try:
            if self._unsaved:
                self._store.update(self._match, self._with_unsaved)
                self._stored, self._unsaved = self.score, []
            scores = {score.pair: score for score in self._store.load()}
            self._stored = scores.get(self._stored.pair, Score.nil(self._match))
        except StorageError as error:
            self._warning = f"{error} Until then, new points are not saved."
        else:
            self._warning = None
