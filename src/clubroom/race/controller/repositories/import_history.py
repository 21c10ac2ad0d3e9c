"""What the use cases need of the record of past imports."""

from contextlib import AbstractContextManager
from typing import Protocol


class ImportHistory(Protocol):
    """The record of what the latest imports added and replaced, by which they can be undone."""

    def recording(self, kind: str, file_name: str) -> AbstractContextManager[None]:
        """Record all that this unit of work saves within the block as one import."""
