"""Volunteers' schedules and sign-in sheets, as printed documents."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, pick_columns
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.text import listed
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.race.model.results.certificate import duration_in_words
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.volunteers.columns import CONTACT_COLUMNS, SHIFT_COLUMNS

_MOST_SPARE_LINES = 26


class VolunteerReports:
    """The maker of a race's printed schedules and sign-in sheets."""

    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def schedules(self, rota: Rota, volunteers: Sequence[Volunteer]) -> PrintedReport:
        """Make a page for each volunteer, which lists their shifts and who is with them (R8)."""
        sections = [self._schedule(rota, volunteer) for volunteer in volunteers]
        return self._letterhead.report("Schedules", sections, "No volunteer has a shift yet.")

    def sign_in_sheets(self, rota: Rota) -> PrintedReport:
        """Make a sheet for each place, on which the crew of each shift there signs in (R8)."""
        sections = [self._sign_in_sheet(shifts) for shifts in rota.by_place()]
        return self._letterhead.report("Sign-in sheets", sections, "There are no shifts yet.")

    def _schedule(self, rota: Rota, volunteer: Volunteer) -> ReportSection:
        def rest_of_crew(shift: Shift) -> str | None:
            crew = shift.left_by(volunteer).crew
            return listed(crew) if crew else None

        heading = self._letterhead.heading(f"Schedule: {volunteer.name}")
        shifts = rota.schedule_of(volunteer)
        if not shifts:
            return ReportSection(heading, [ReportText("No shifts yet.")])
        columns = pick_columns(SHIFT_COLUMNS, "day start end place type")
        columns.append(Column("with", "With", rest_of_crew, share=3))
        hours = duration_in_words(rota.time_given_by(volunteer))
        thanks = ReportText(f"{hours} in all. Thank you for helping!")
        return ReportSection(heading, [ReportTable(columns, shifts), thanks])

    def _sign_in_sheet(self, shifts_at_one_place: Sequence[Shift]) -> ReportSection:
        body: list[ReportText | ReportTable] = []
        for shift in shifts_at_one_place:
            title = f"{shift.type}, {shift.hours}, {date_in_words(shift.start.date())}"
            body.append(ReportText(title, points=12, is_bold=True))
            body.append(_sign_in_table(shift))
        heading = self._letterhead.heading(f"Sign-in sheet: {shifts_at_one_place[0].place}")
        return ReportSection(heading, body)


def _sign_in_table(shift: Shift) -> ReportTable:
    """Make a table of a shift's crew, with a spare line for each gap in it and one more."""
    columns = [
        *pick_columns(CONTACT_COLUMNS, "name phone"),
        _blank_column("Time in"),
        _blank_column("Time out"),
        _blank_column("Signature", share=1),
    ]
    spare_lines = min(shift.shortfall + 1, _MOST_SPARE_LINES)
    return ReportTable(columns, shift.crew, to_fill_in=spare_lines)


def _blank_column(heading: str, share: int = 0) -> Column[Volunteer]:
    """Make a column that is filled in by hand."""
    return Column(heading, heading, lambda _: None, share=share)
