"""The one place where the race desk is wired together. SQLAlchemy and Qt load on first use."""

from collections.abc import Callable
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from clubroom.common.catalogue import RACE
from clubroom.common.commands import start_printing
from clubroom.common.folders import data_folder
from clubroom.common.location import read_location
from clubroom.race.controller.library import Library
from clubroom.race.storage.recent import recent_file

if TYPE_CHECKING:
    from clubroom.race.controller.day.ports import Backup, Computer
    from clubroom.race.controller.desk import Desk
    from clubroom.race.controller.ports import RaceStore, SheetSource
    from clubroom.race.views.paper.day_reports import DayReports
    from clubroom.race.views.paper.reports import Reports


class Wiring:
    def __init__(self, chosen: str | None) -> None:
        self._chosen = chosen
        self._folder = data_folder() / "race"

    @cached_property
    def location(self) -> str:
        """It may hold a password."""
        return self._chosen or str(self._folder / "default.race")

    @cached_property
    def library(self) -> Library:
        recent = recent_file(self._folder / "recent.json")
        return Library(desk_at, recent, backups, str(self._folder / "sample.race"))

    @cached_property
    def desk(self) -> "Desk":
        return desk_at(self.location)

    def reports(self) -> "Reports":
        start_printing()
        from clubroom.race.views.paper.reports import Reports

        return Reports(self.desk.settings.race(), self.desk.settings.stationery())

    def day_reports(self) -> "DayReports":
        start_printing()
        from clubroom.race.views.paper.day_reports import DayReports

        return DayReports(self.desk.settings.race(), self.desk.settings.stationery())

    def open_window(self) -> None:
        from clubroom.common.qt.desktop import run_window
        from clubroom.race.views.window.main import RaceWindow

        location = self.location if self._chosen else None
        run_window(
            RACE, data_folder(), lambda theme: RaceWindow(theme, self.library, sheet_at, location)
        )


def desk_at(
    location: str, today: Callable[[], date] = date.today, computer: "Computer | None" = None
) -> "Desk":
    from clubroom.race.controller.day.race_day import RaceDay
    from clubroom.race.controller.desk import Desk
    from clubroom.race.storage.computer import ThisComputer
    from clubroom.race.storage.locker import LockerFolder

    locker, here = LockerFolder(_lockers(), read_location(location)), computer or ThisComputer()
    return Desk(
        _store_at(location),
        today,
        lambda store, roster: RaceDay(store, roster, locker, here, _store_at),
    )


def backups() -> list["Backup"]:
    from clubroom.race.storage.locker import backups_in

    return backups_in(_lockers())


def _lockers() -> Path:
    return data_folder() / "race" / "days"


def _store_at(location: str) -> "RaceStore":
    from clubroom.race.storage.store import SqlRaceStore

    return SqlRaceStore(read_location(location))


def sheet_at(path: Path) -> "SheetSource":
    from clubroom.race.storage.sheets import SheetFile

    return SheetFile(path)
