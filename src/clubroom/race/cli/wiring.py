"""The one place where the race desk is wired together. SQLAlchemy and Qt load on first use."""

from collections.abc import Callable
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from clubroom.common.cli.commands import start_printing
from clubroom.common.db.location import read_location
from clubroom.common.domain.catalogue import RACE
from clubroom.common.files.folders import data_folder
from clubroom.race.controller.opener import RaceOpener
from clubroom.race.storage.recent import recent_file

if TYPE_CHECKING:
    from clubroom.race.controller.desk import RaceDesk
    from clubroom.race.controller.imports.ports import SheetSource
    from clubroom.race.controller.ports import RaceStore
    from clubroom.race.controller.timing.ports import Backup, Computer
    from clubroom.race.views.entries.reports import EntryReports
    from clubroom.race.views.fundraising.reports import FundraisingReports
    from clubroom.race.views.letterhead import Letterhead
    from clubroom.race.views.results.reports import ResultReports
    from clubroom.race.views.timing.reports import TimingReports
    from clubroom.race.views.volunteers.reports import VolunteerReports


class Wiring:
    def __init__(self, chosen: str | None) -> None:
        self._chosen = chosen
        self._folder = data_folder() / "race"

    @cached_property
    def location(self) -> str:
        """It may hold a password."""
        return self._chosen or str(self._folder / "default.race")

    @cached_property
    def opener(self) -> RaceOpener:
        recent = recent_file(self._folder / "recent.json")
        return RaceOpener(desk_at, recent, backups, str(self._folder / "sample.race"))

    @cached_property
    def desk(self) -> "RaceDesk":
        return desk_at(self.location)

    def entry_reports(self) -> "EntryReports":
        letterhead = self._letterhead()
        from clubroom.race.views.entries.reports import EntryReports

        return EntryReports(letterhead)

    def timing_reports(self) -> "TimingReports":
        letterhead = self._letterhead()
        from clubroom.race.views.timing.reports import TimingReports

        return TimingReports(letterhead)

    def result_reports(self) -> "ResultReports":
        letterhead = self._letterhead()
        from clubroom.race.views.results.reports import ResultReports

        return ResultReports(letterhead)

    def fundraising_reports(self) -> "FundraisingReports":
        letterhead = self._letterhead()
        from clubroom.race.views.fundraising.reports import FundraisingReports

        return FundraisingReports(letterhead)

    def volunteer_reports(self) -> "VolunteerReports":
        letterhead = self._letterhead()
        from clubroom.race.views.volunteers.reports import VolunteerReports

        return VolunteerReports(letterhead)

    def _letterhead(self) -> "Letterhead":
        start_printing()
        from clubroom.race.views.letterhead import Letterhead

        return Letterhead(self.desk.settings.race(), self.desk.settings.print_settings())

    def open_window(self) -> None:
        from clubroom.common.qt.startup import run_window
        from clubroom.race.views.window.main import RaceWindow

        location = self.location if self._chosen else None
        run_window(
            RACE, data_folder(), lambda theme: RaceWindow(theme, self.opener, sheet_at, location)
        )


def desk_at(
    location: str, today: Callable[[], date] = date.today, computer: "Computer | None" = None
) -> "RaceDesk":
    from clubroom.race.controller.desk import RaceDesk
    from clubroom.race.controller.timing.race_day import RaceDay
    from clubroom.race.storage.timing.computer import ThisComputer
    from clubroom.race.storage.timing.local_files import LocalRaceFolder

    locker, here = LocalRaceFolder(_lockers(), read_location(location)), computer or ThisComputer()
    return RaceDesk(
        _store_at(location),
        today,
        lambda store, roster: RaceDay(store, roster, locker, here, _store_at),
    )


def backups() -> list["Backup"]:
    from clubroom.race.storage.timing.local_files import backups_in

    return backups_in(_lockers())


def _lockers() -> Path:
    return data_folder() / "race" / "days"


def _store_at(location: str) -> "RaceStore":
    from clubroom.race.storage.store import SqlRaceStore

    return SqlRaceStore(read_location(location))


def sheet_at(path: Path) -> "SheetSource":
    from clubroom.race.storage.spreadsheets.sheet_file import SheetFile

    return SheetFile(path)
