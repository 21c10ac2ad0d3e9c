"""Keeping a person's progress up the ladder, and what that needs of storage."""

from collections.abc import Callable
from typing import Protocol

from clubroom.common.domain.errors import StorageError
from clubroom.tictactoe.model.ladder import ClimbProgress
from clubroom.tictactoe.model.players import Person

# A store is given changes, never totals, so that two running copies both get their games in.
ProgressChange = Callable[[ClimbProgress], ClimbProgress]


class ProgressStore(Protocol):
    """A place that keeps one ladder's climbs between runs. It may raise StorageError."""

    def load(self, person: Person) -> ClimbProgress:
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
        self._progress = ClimbProgress()
        self._unsaved: list[ProgressChange] = []
        self._warning: str | None = None

    @property
    def warning(self) -> str | None:
        """What went wrong with the store the last time that it was used, if anything."""
        return self._warning

    @property
    def progress(self) -> ClimbProgress:
        """The progress as it was last read or changed."""
        return self._progress

    def latest(self) -> ClimbProgress:
        """Give what the store has now, with any changes that are not saved yet."""
        try:
            self._progress = self._with_unsaved(self._store.load(self._person))
        except StorageError as error:
            self._warn(error)
        return self._progress

    def change(self, change: ProgressChange) -> ClimbProgress:
        """Change the progress as it stands in the store, and return it as it was found there."""
        found = self._progress

        def with_change(stored: ClimbProgress) -> ClimbProgress:
            nonlocal found
            found = self._with_unsaved(stored)
            return change(found)

        try:
            self._store.update(self._person, with_change)
        except StorageError as error:
            self._unsaved.append(change)
            self._warn(error)
        else:
            self._unsaved = []
            self._warning = None
        self._progress = change(found)
        return found

    def _with_unsaved(self, progress: ClimbProgress) -> ClimbProgress:
        for change in self._unsaved:
            progress = change(progress)
        return progress

    def _warn(self, error: StorageError) -> None:
        self._warning = f"{error} Until then, the climb is not saved."
