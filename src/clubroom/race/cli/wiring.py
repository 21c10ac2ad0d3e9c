"""The one place where the race desk's storage, use cases and views are joined together.

Most imports are inside functions, so that a window or a command loads SQLAlchemy and Qt only when
it first needs them.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from clubroom.common.cli.console import warn
from clubroom.common.db.location import read_location
from clubroom.common.domain.catalogue import RACE
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.folders import data_folder
from clubroom.race.controller.opener import RaceOpener
from clubroom.race.storage.recent import recent_races_file

if TYPE_CHECKING:
    from clubroom.common.imports.sheet import SheetSource
    from clubroom.race.controller.background.session import RaceSession
    from clubroom.race.controller.desk import RaceDesk
    from clubroom.race.controller.timing.ports import Backup, Computer
    from clubroom.race.model.results.notices import Notice
    from clubroom.race.model.results.placings import Results
    from clubroom.race.views.entries.reports import EntryReports
    from clubroom.race.views.fundraising.reports import FundraisingReports
    from clubroom.race.views.letterhead import Letterhead
    from clubroom.race.views.results.reports import ResultReports
    from clubroom.race.views.timing.reports import TimingReports
    from clubroom.race.views.volunteers.reports import VolunteerReports


class Wiring:
    """The object that every `race` command is handed, from which it gets use cases and reports.

    `chosen_location` is what the `--db` option names, if it was given.
    """

    def __init__(self, chosen_location: str | None) -> None:
        self._chosen_location = chosen_location
        self._folder = data_folder() / "race"

    @cached_property
    def location(self) -> str:
        """The race's file or address. It may hold a password, so show `desk.location` instead."""
        return self._chosen_location or str(self._folder / "default.race")

    @cached_property
    def opener(self) -> RaceOpener:
        return RaceOpener(
            desk_at,
            recent_races_file(self._folder / "recent.json"),
            _list_backups,
            sample_location=str(self._folder / "sample.race"),
            sample_morning_location=str(self._folder / "sample-morning.race"),
        )

    @cached_property
    def desk(self) -> "RaceDesk":
        return desk_at(self.location)

    def caught_up_desk(self) -> "RaceDesk":
        """Send what is waiting in the journal, say what is still missing, and return the desk.

        A command that shows runners' times, or acts on them, starts with this or with `results`.
        """
        self.desk.day.send_journal()
        self.desk.settings.race()  # If the race can't be read, that is all that needs saying.
        self.warn_of(self.desk.standings.local_notices())
        return self.desk

    def results(self) -> "Results":
        """Work out the results, and give their notices on standard error."""
        results = self.desk.standings.current()
        self.warn_of(results.notices)
        return results

    def warn_of(self, notices: Sequence["Notice"]) -> None:
        """Give notices on standard error, after any news of changes that were recovered."""
        if news := self.desk.day.log.news:
            warn(news)
        for notice in notices:
            warn(f"{notice} Or use “race {notice.command}”." if notice.command else str(notice))

    def finish_command(self) -> None:
        """After a command on a server, save what this computer would need if that were lost."""
        if "desk" in vars(self):  # The command has used it.
            with suppress(ClubroomError):  # The command itself has succeeded.
                self.desk.day.prepare_for_outage()

    def entry_reports(self) -> "EntryReports":
        letterhead = self.letterhead()
        from clubroom.race.views.entries.reports import EntryReports

        return EntryReports(letterhead)

    def timing_reports(self) -> "TimingReports":
        letterhead = self.letterhead()
        from clubroom.race.views.timing.reports import TimingReports

        return TimingReports(letterhead)

    def result_reports(self) -> "ResultReports":
        letterhead = self.letterhead()
        from clubroom.race.views.results.reports import ResultReports

        return ResultReports(letterhead)

    def fundraising_reports(self) -> "FundraisingReports":
        letterhead = self.letterhead()
        from clubroom.race.views.fundraising.reports import FundraisingReports

        return FundraisingReports(letterhead)

    def volunteer_reports(self) -> "VolunteerReports":
        letterhead = self.letterhead()
        from clubroom.race.views.volunteers.reports import VolunteerReports

        return VolunteerReports(letterhead)

    def open_window(self) -> None:
        """Run the window, on the chosen race or else on the welcome page."""
        from clubroom.common.qt.startup import run_window
        from clubroom.race.views.window.main import RaceWindow

        location = self._chosen_location or None
        run_window(
            RACE,
            data_folder(),
            lambda theme: RaceWindow(theme, self.opener, sheet_at, start_session, location),
        )

    def letterhead(self) -> "Letterhead":
        """Make the heading of the race's papers. It starts Qt, so call it before importing one."""
        from clubroom.common.cli.printing import start_printing

        start_printing()
        from clubroom.race.views.letterhead import Letterhead

        return Letterhead(self.desk.settings.race(), self.desk.settings.print_settings())


def desk_at(
    location: str, today: Callable[[], date] = date.today, computer: "Computer | None" = None
) -> "RaceDesk":
    """Make the desk for the race in a file or on a server. Tests pass their own clocks."""
    from clubroom.race.controller.desk import RaceDesk
    from clubroom.race.storage.chips.local_readers import LocalReaderFiles
    from clubroom.race.storage.store import SqlRaceStores
    from clubroom.race.storage.timing.computer import ThisComputer
    from clubroom.race.storage.timing.local_files import LocalRaceFolder

    stores = SqlRaceStores()
    store = stores.at(location)
    local_files = LocalRaceFolder(_races_folder(), read_location(location), store.back_up)
    return RaceDesk(
        store, local_files, computer or ThisComputer(), stores, LocalReaderFiles(), today
    )


def start_session(desk: "RaceDesk") -> "RaceSession":
    """Start sending, backing up and publishing for an open race."""
    from clubroom.common.domain.repeater import Repeater
    from clubroom.race.controller.background.session import RaceSession

    return RaceSession(desk, write_live_page, Repeater)


def write_live_page(results: "Results", file: str) -> None:
    """Write everyone's results as a web page."""
    from clubroom.race.views.results.publishing import publish_web_page

    publish_web_page(results, Path(file))


def sheet_at(source: Path | str) -> "SheetSource":
    """Open a spreadsheet or a text file to import from. A string is the text of pasted cells."""
    from clubroom.common.files.spreadsheets import sheet_file

    return sheet_file.sheet_at(source)


def _list_backups() -> list["Backup"]:
    from clubroom.race.storage.backups import backups_of_every_race

    return backups_of_every_race(_races_folder())


def _races_folder() -> Path:
    """Give the folder that has a subfolder for each race's journals and backups."""
    return data_folder() / "race" / "days"
