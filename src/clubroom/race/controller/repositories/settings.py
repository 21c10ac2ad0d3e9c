"""What the use cases need of the stored race, its events and its print settings."""

from typing import Protocol

from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.file_shape import FileShape
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race


class SettingsRepository(Repository, Protocol):
    """The repository of the race's particulars, its events, its papers and its files' shapes."""

    def race(self) -> Race: ...

    def print_settings(self) -> PrintSettings: ...

    def file_shapes(self) -> list[FileShape]: ...

    def file_shape(self, shape: str) -> FileShape:
        """Return what is remembered of a shape of file, which may be nothing."""

    def race_id(self) -> str:
        """Return the id that every copy and backup of this race has, and no other race."""
