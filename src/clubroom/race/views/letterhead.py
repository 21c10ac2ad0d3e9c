"""The heading and the paper that all of a race's printed reports share."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.views import wording

_TITLE_POINTS = 18


class Letterhead(NamedTuple):
    """The race's name and date at the head of a printed report, and the paper that it goes on."""

    race: Race
    print_settings: PrintSettings

    def heading(self, title: str) -> list[ReportText]:
        """Make the lines that head each page: the title, and under it the race and its date."""
        return [
            ReportText(title, _TITLE_POINTS, is_bold=True),
            ReportText(wording.race_and_date(self.race)),
        ]

    def report(
        self, title: str, sections: Sequence[ReportSection], if_empty: str = ""
    ) -> PrintedReport:
        """Make a report of these sections, or refuse with `if_empty` if there are none."""
        if not sections:
            raise ClubroomError(if_empty, "Add some, and print again.")
        return PrintedReport(title, sections, self.print_settings.paper)

    def simple_report(
        self, title: str, *body: ReportText | ReportTable, is_landscape: bool = False
    ) -> PrintedReport:
        """Make a report that has a single section under the usual heading."""
        section = ReportSection(self.heading(title), body)
        return PrintedReport(title, [section], self.print_settings.paper, is_landscape)
