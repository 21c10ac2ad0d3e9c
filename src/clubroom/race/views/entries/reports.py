"""The race numbers and the start list, as printed documents."""

from collections.abc import Sequence

from clubroom.common.qt.paper.report import PrintedReport, ReportTable
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.waves import StartTimes
from clubroom.race.views.entries.columns import start_list_columns
from clubroom.race.views.entries.race_numbers import RaceNumbers
from clubroom.race.views.letterhead import Letterhead


class EntryReports:
    """The maker of the printed documents that a start needs, on a race's letterhead."""

    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def numbers(self, starts: StartTimes, runners: Sequence[Runner]) -> RaceNumbers:
        """Make the numbers that these runners pin on. `starts` says which wave each is in."""
        paper = self._letterhead.print_settings.paper
        return RaceNumbers(self._letterhead.race, paper, starts, runners)

    def start_list(self, starts: StartTimes, runners: Sequence[Placing]) -> PrintedReport:
        """Make the list of these runners, with each one's club, category and wave."""
        table = ReportTable(start_list_columns(starts), runners)
        return self._letterhead.simple_report("Start list", table)
