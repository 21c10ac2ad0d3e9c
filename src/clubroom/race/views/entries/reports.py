"""The race numbers, the sheets for collecting them and the start list, as printed documents."""

from collections.abc import Sequence

from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable
from clubroom.race.model.entries.collection_tables import CollectionTable
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.waves import StartTimes
from clubroom.race.views.entries.collection_columns import TICK_COLUMN, collection_columns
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
        table = ReportTable(start_list_columns(self._letterhead.race, starts), runners)
        return self._letterhead.simple_report("Start list", table)

    def collection_sheets(
        self, tables: Sequence[CollectionTable], kept: Sequence[ExtraColumn]
    ) -> PrintedReport:
        """Make each table's sheets, headed with its letters, with a box to tick for each runner."""
        columns = [TICK_COLUMN, *collection_columns(self._letterhead.race, kept)]
        sections = []
        for position, table in enumerate(tables, start=1):
            title = f"Number collection: {table.letters}"
            if len(tables) > 1:
                title = f"Number collection, table {position}: {table.letters}"
            body = ReportTable(columns, table.runners, ticks=[TICK_COLUMN.name])
            sections.append(ReportSection(self._letterhead.heading(title), [body]))
        return self._letterhead.report("Number collection", sections, "There are no runners.")
