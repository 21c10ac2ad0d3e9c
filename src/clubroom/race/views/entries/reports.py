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
    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def numbers(self, starts: StartTimes, runners: Sequence[Runner]) -> RaceNumbers:
        return RaceNumbers(
            self._letterhead.race, self._letterhead.print_settings.paper, starts, runners
        )

    def start_list(self, starts: StartTimes, field: Sequence[Placing]) -> PrintedReport:
        return self._letterhead.simple_report(
            "Start list", ReportTable(start_list_columns(starts), field)
        )
