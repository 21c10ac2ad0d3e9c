"""Creating and opening races."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import StorageError, UnreachableError

if TYPE_CHECKING:
    from clubroom.race.controller.desk import RaceDesk
    from clubroom.race.controller.timing.ports import Backup
    from clubroom.race.model.race import Race

_MOST_RECENT = 6


class RecentRace(NamedTuple):
    title: str
    location: str


Recent = tuple[RecentRace, ...]


class RecentStore(Protocol):
    def read(self) -> Recent: ...

    def update(self, change: Callable[[Recent], Recent]) -> None: ...


class RaceOpener:
    """Opens races by their location, and remembers which (R10). Forgetting stops nothing."""

    def __init__(
        self,
        desk_at: Callable[[str], "RaceDesk"],
        recent: RecentStore,
        backups: Callable[[], list["Backup"]],
        sample_location: str,
    ) -> None:
        self._desk_at = desk_at
        self._recent = recent
        self._backups = backups
        self._sample_location = sample_location
        self._warning: str | None = None

    @property
    def warnings(self) -> list[str]:
        return [self._warning] if self._warning else []

    def recent(self) -> Recent:
        try:
            return self._recent.read()
        except StorageError as error:
            self._warning = str(error)
            return ()

    def create(self, location: str, race: "Race") -> "RaceDesk":
        self._desk_at(location).settings.create(race)
        return self.open(location)

    def open(self, location: str) -> "RaceDesk":
        """A server that is out of reach is no bar, if this computer has had its race open."""
        desk = self._desk_at(location)
        try:
            race = desk.settings.race()
        except UnreachableError:
            if desk.day.was_open_here:
                return desk
            raise
        self._remember(RecentRace(f"{race.name}, {date_in_words(race.date)}", desk.location))
        return desk

    def backups(self) -> list["Backup"]:
        """Of every race, latest first."""
        return self._backups()

    def restore(
        self, backup: "Backup", location: str, lost: "RaceDesk | None" = None
    ) -> "RaceDesk":
        """`lost` is the race that is open, whose finish line may know more than the backup's."""
        is_same_race = lost and lost.day.race_id == backup.race_id
        later = [each.change for each in lost.day.finish.line.log] if lost and is_same_race else []
        self._desk_at(location).day.restore(backup, later)
        return self.open(location)

    def open_sample(self) -> "RaceDesk":
        """It is made on first use, and keeps whatever is done to it."""
        desk = self._desk_at(self._sample_location)
        if not desk.has_race:
            desk.create_sample()
        return self.open(self._sample_location)

    def _remember(self, race: RecentRace) -> None:
        def change(races: Recent) -> Recent:
            others = (each for each in races if each.location != race.location)
            return (race, *others)[:_MOST_RECENT]

        try:
            self._recent.update(change)
        except StorageError as error:
            self._warning = str(error)
