"""What the use cases need of the stored race, its events and its print settings."""

from typing import Protocol

from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race


class SettingsRepository(Repository, Protocol):
    """The repository of the race's own particulars, its events, and how its papers are printed."""

    def race(self) -> Race: ...

    def print_settings(self) -> PrintSettings: ...

    def race_id(self) -> str:
        """Return the id that every copy and backup of this race has, and no other race."""
