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

_BLANK_ROWS = 26


class VolunteerReports:
    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def schedules(self, rota: Rota, volunteers: Sequence[Volunteer]) -> PrintedReport:
        """A page for each volunteer (R8)."""
        parts = [self._schedule(rota, each) for each in volunteers]
        return self._letterhead.report("Schedules", parts, "No volunteer has a shift yet.")

    def sign_in_sheets(self, rota: Rota) -> PrintedReport:
        """One for each place, with a spare line for each gap and one more (R8)."""
        parts = [
            ReportSection(
                self._letterhead.heading(f"Sign-in sheet: {shifts[0].place}"),
                [block for shift in shifts for block in _sign_in(shift)],
            )
            for shifts in rota.by_place()
        ]
        return self._letterhead.report("Sign-in sheets", parts, "There are no shifts yet.")

    def _schedule(self, rota: Rota, volunteer: Volunteer) -> ReportSection:
        def others(shift: Shift) -> str | None:
            crew = shift.left_by(volunteer).crew
            return listed(crew) if crew else None

        shifts = rota.schedule_of(volunteer)
        shown = [
            *pick_columns(SHIFT_COLUMNS, "day start end place type"),
            Column("with", "With", others, share=3),
        ]
        hours = duration_in_words(rota.time_given_by(volunteer))
        body: list[ReportText | ReportTable] = (
            [ReportTable(shown, shifts), ReportText(f"{hours} in all. Thank you for helping!")]
            if shifts
            else [ReportText("No shifts yet.")]
        )
        return ReportSection(self._letterhead.heading(f"Schedule: {volunteer.name}"), body)


def _sign_in(shift: Shift) -> tuple[ReportText, ReportTable]:
    heading = f"{shift.type}, {shift.hours}, {date_in_words(shift.start.date())}"
    by_hand: list[Column[Volunteer]] = [
        Column(name, name, lambda _: None, share=share)
        for name, share in (("Time in", 0), ("Time out", 0), ("Signature", 1))
    ]
    shown = [*pick_columns(CONTACT_COLUMNS, "name phone"), *by_hand]
    spare_lines = min(shift.shortfall + 1, _BLANK_ROWS)
    return ReportText(heading, 12, is_bold=True), ReportTable(
        shown, shift.crew, to_fill_in=spare_lines
    )
