"""The list of who is still on the course, as a printed document."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column
from clubroom.common.domain.text import counted
from clubroom.common.qt.paper.report import PrintedReport, ReportTable
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.timing.columns import on_the_course_columns


class TimingReports:
    """The maker of race day's printed documents, on a race's letterhead."""

    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def on_the_course(
        self,
        runners: Sequence[Placing],
        kept: Sequence[ExtraColumn],
        whereabouts: Sequence[Column[Placing]] = (),
    ) -> PrintedReport:
        """Make the list of runners who are still out, with whom to ring and any medical notes."""
        title = f"On the course: {counted(len(runners), 'runner')}"
        columns = on_the_course_columns(self._letterhead.race, kept, whereabouts)
        return self._letterhead.simple_report(
            title, ReportTable(columns, runners), is_landscape=True
        )
