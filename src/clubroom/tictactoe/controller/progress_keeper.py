"""Keeping a person's progress up the ladder, and what that needs of storage."""

from collections.abc import Callable
from typing import Protocol

from clubroom.common.domain.errors import StorageError
from clubroom.tictactoe.model.ladder import Progress
from clubroom.tictactoe.model.players import Person

ProgressChange = Callable[[Progress], Progress]


class ProgressStore(Protocol):
    """A place that keeps one ladder's climbs between runs. It may raise StorageError."""

    def load(self, person: Person) -> Progress:
        """Read a person's progress. A newcomer is at the foot."""

    def update(self, person: Person, change: ProgressChange) -> None:
        """Change a person's progress, as it stands at that moment."""


class ProgressKeeper:
    """One person's progress up a ladder, kept in step with the store.

    Trouble with the store never stops a climb. It becomes a warning, and the next save makes up for
    one that failed.
    """

    def __init__(self, store: ProgressStore, person: Person) -> None:
        self._store = store
        self._person = person
        self._stored = Progress()
        self._unsaved: Progress | None = None
        self._warning: str | None = None

    @property
    def warning(self) -> str | None:
        """What went wrong with the store the last time that it was used, if anything."""
        return self._warning

    def latest(self) -> Progress:
        """Give any progress that is not saved yet, or else what the store has now."""
        if self._unsaved is not None:
            return self._unsaved
        try:
            self._stored = self._store.load(self._person)
        except StorageError as error:
            self._warn(error)
        return self._stored

    def save(self, progress: Progress) -> None:
        """Store progress, unless another running copy has moved this climb on meanwhile."""

        def unless_overtaken(stored: Progress) -> Progress:
            return progress if stored == self._stored else stored

        try:
            self._store.update(self._person, unless_overtaken)
        except StorageError as error:
            self._unsaved = progress
            self._warn(error)
        else:
            self._stored = progress
            self._unsaved = None
            self._warning = None

    def _warn(self, error: StorageError) -> None:
        self._warning = f"{error} Until then, the climb is not saved."
