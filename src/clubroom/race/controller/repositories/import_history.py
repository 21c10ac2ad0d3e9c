"""What the use cases need of the record of past imports."""

from contextlib import AbstractContextManager
from typing import Protocol

from clubroom.race.model.past_imports import Obstacle, PastImport


class ImportHistory(Protocol):
    """The record of what the last few imports added and replaced, by which they can be undone."""

    def recording(self, kind: str, file_name: str) -> AbstractContextManager[None]:
        """Record all that this unit of work saves within the block as one import.

        One that adds and changes no record is not kept.
        """

    def latest(self) -> PastImport | None:
        """Return the latest import that has been neither undone nor forgotten."""

    def obstacles_to_undoing(self, latest: PastImport) -> list[Obstacle]:
        """List all that has been built on the latest import since."""

    def undo(self, latest: PastImport) -> None:
        """Remove what the latest import added and put back what it changed, without any check."""

    def forget_all(self) -> None:
        """Forget every import, with the earlier details that were kept for undoing it."""
