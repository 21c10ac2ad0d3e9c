"""Chip readers' files as the use cases see them. `storage` fulfils these protocols."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class FollowedFile(NamedTuple):
    """A file that this computer follows, with its point and its offset in milliseconds."""

    file: str
    point: str
    offset: int = 0


class GrowingFile(Protocol):
    """A file that is still being written."""

    @property
    def is_there(self) -> bool:
        """Whether the latest poll found a file."""

    def poll(self) -> Sequence[tuple[list[str], bool]]:
        """Give each run of new whole lines, and whether it begins a file."""


class ReaderFiles(Protocol):
    """The opener of readers' files on this computer."""

    def lines_of(self, file: str) -> list[str]: ...

    def follower_of(self, file: str) -> GrowingFile: ...

    def name_of(self, file: str) -> str:
        """Give a file's name without its folder, and fit to show."""

    def full_path_of(self, file: str) -> str:
        """Give a path that means the same file from any folder."""
