"""Creating, opening and restoring races, and the list of those that were opened lately."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Protocol

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import PasswordError, StorageError, UnreachableError

# The welcome page needs none of these, and shows sooner without loading them.
if TYPE_CHECKING:
    from clubroom.race.controller.desk import RaceDesk
    from clubroom.race.controller.timing.ports import Backup
    from clubroom.race.model.race import Race

_RECENT_RACES_KEPT = 6


class RecentRace(NamedTuple):
    """A line in the welcome page's list of races that were opened lately.

    `is_being_timed` is set while a window has it open in mid-race, and so outlasts only a crash.
    """

    title: str
    location: str
    is_being_timed: bool = False


RecentRaces = tuple[RecentRace, ...]


class RestoredRace(NamedTuple):
    """A race that has been restored from a backup, with warnings of what went with that."""

    desk: "RaceDesk"
    warnings: list[str]


class RecentRaceStore(Protocol):
    """The file in which this computer keeps its recent races, latest first."""

    def read(self) -> RecentRaces: ...

    def update(self, change: Callable[[RecentRaces], RecentRaces]) -> None: ...


class RaceOpener:
    """The use cases that come before a race is open: creating, opening and restoring one (R10).

    Each returns the race's `RaceDesk`. A location is a file's path or a server's address. Trouble
    with the list of recent races is only a warning, and stops no race from opening.
    """

    def __init__(
        self,
        desk_at: Callable[[str], "RaceDesk"],
        recent: RecentRaceStore,
        list_backups: Callable[[], list["Backup"]],
        sample_location: str,
        sample_morning_location: str,
    ) -> None:
        self._desk_at = desk_at
        self._recent = recent
        self._list_backups = list_backups
        self._sample_location = sample_location
        self._sample_morning_location = sample_morning_location
        self._warning: str | None = None
        self._location_being_timed: str | None = None

    @property
    def warnings(self) -> list[str]:
        return [self._warning] if self._warning else []

    def recent(self) -> RecentRaces:
        """List the races that were opened lately, latest first."""
        self._warning = None
        try:
            return self._recent.read()
        except StorageError as error:
            self._warning = str(error)
            return ()

    def interrupted_race(self) -> str | None:
        """Give the location of a race that was being timed when its window was last killed."""
        return next((race.location for race in self.recent() if race.is_being_timed), None)

    def note_timing(self, location: str | None) -> None:
        """Record which race is open in mid-race, if any is. It is cheap if nothing has changed."""
        if location == self._location_being_timed:
            return
        self._location_being_timed = location

        def mark(races: RecentRaces) -> RecentRaces:
            return tuple(race._replace(is_being_timed=race.location == location) for race in races)

        with suppress(StorageError):  # Opening the race has warned of it.
            self._recent.update(mark)

    def create(self, location: str, race: "Race") -> "RaceDesk":
        self._desk_at(location).settings.create(race)
        return self.open(location)

    def open(self, location: str) -> "RaceDesk":
        """Open a race. One on a server that is out of reach opens too, if it has been open here."""
        desk = self._desk_at(location)
        try:
            race = desk.settings.race()
        except UnreachableError:
            if desk.day.was_open_here:
                return desk
            raise
        self._remember(RecentRace(f"{race.name}, {date_in_words(race.date)}", desk.location))
        return desk

    def reopen_interrupted(self, location: str) -> "RaceDesk":
        """Open a race after a crash. Timing goes on at once, and a password can wait."""
        try:
            return self.open(location)
        except PasswordError:
            desk = self._desk_at(location)
            if desk.day.was_open_here:
                return desk
            raise

    def open_sample(self) -> "RaceDesk":
        """Open the invented race, which is made on first use and keeps whatever is done to it."""
        desk = self._desk_at(self._sample_location)
        if not desk.has_race:
            desk.create_sample()
        return self.open(self._sample_location)

    def open_sample_morning(self) -> "RaceDesk":
        """Open the invented race of three events, which is made and kept in the same way."""
        desk = self._desk_at(self._sample_morning_location)
        if not desk.has_race:
            desk.create_sample_morning()
        return self.open(self._sample_morning_location)

    def backups(self) -> list["Backup"]:
        """List this computer's backups of every race, latest first."""
        return self._list_backups()

    def restore(
        self, backup: "Backup", location: str, open_desk: "RaceDesk | None" = None
    ) -> RestoredRace:
        """Restore a backup to a location, and open the race there.

        If `open_desk` has the same race open, all that its finish line knows is carried over too.
        """
        later_changes = []
        if open_desk and open_desk.day.race_id == backup.race_id:
            later_changes = [entry.change for entry in open_desk.day.line_session.line.log]
        warnings = self._desk_at(location).backups.restore(backup, later_changes)
        return RestoredRace(self.open(location), warnings)

    def _remember(self, latest: RecentRace) -> None:
        self._location_being_timed = None

        def put_first(races: RecentRaces) -> RecentRaces:
            others = [
                race._replace(is_being_timed=False)
                for race in races
                if race.location != latest.location
            ]
            return (latest, *others)[:_RECENT_RACES_KEPT]

        self._warning = None
        try:
            self._recent.update(put_first)
        except StorageError as error:
            self._warning = str(error)
