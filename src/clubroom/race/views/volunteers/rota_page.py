"""The window's Rota page."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from clubroom.common.domain.columns import Column, pick_columns
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, ElidedLabel
from clubroom.race.forms.availability import availability_text
from clubroom.race.forms.volunteers import SHIFT_FIELDS, read_shift, shift_form_data
from clubroom.race.model.phones.sign_in import SignIn
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer
from clubroom.race.views.volunteers.columns import CONTACT_COLUMNS
from clubroom.race.views.volunteers.duty_dialog import show_duties
from clubroom.race.views.volunteers.reports import VolunteerReports
from clubroom.race.views.volunteers.timeline import ShiftTimeline
from clubroom.race.views.volunteers.wording import crew_warnings, hours_warnings
from clubroom.race.views.window.page import PageContext, RacePage


class RotaPage(RacePage):
    """The window's page on which the volunteers' shifts are planned, listed and staffed (R8).

    Below the timeline of shifts are the selected shift's crew, and the volunteers free to join it.
    In both lists, whoever is not available for the whole shift is marked.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._volunteering = self._desk.volunteering
        self._rota = Rota(types=(), volunteers=(), shifts=())
        self._race_day = date.min
        self._sign_ins: Sequence[SignIn] = ()
        available = Column("available", "Available", self._hours_with_any_mark, share=1)

        self._shifts = ShiftTimeline(self._theme)
        self._shifts.selection_changed.connect(self._show_selected_shift)
        editing = self.editing_buttons(self._shifts, self._add_or_edit_shift, self._remove_shift)
        shifts_card = self.list_card(self._shifts, beside=editing)

        self._crew_heading = ElidedLabel(role="heading")
        self._signed_in_column = Column("signed_in", "Signed in", self._time_signed_in)
        self._crew_columns = [*pick_columns(CONTACT_COLUMNS, "name phone"), available]
        self._crew = RecordList(self._theme, "Crew", self._crew_columns)
        release = self.button_for(self._crew, "Take off", self._release)
        self._crew.removal_requested.connect(release.click)
        crew = column(row((self._crew_heading, 1), release), (self._crew, 1), spacing=TIGHT)

        self._free = RecordList(
            self._theme, "Free", [*pick_columns(CONTACT_COLUMNS, "name roles"), available]
        )
        self._free.search.setPlaceholderText("Search those who are free")
        assign = self.button_for(self._free, "Put on the shift", self._assign)
        self._free.activated.connect(assign.click)
        free_card = self.list_card(self._free, beside=[assign])

        self._shifts.table.make_do_with_rows(5)
        self._crew.table.make_do_with_rows(2)
        self._free.table.make_do_with_rows(2)
        staffing = row((Card(crew, GAP), 1), (free_card, 1))
        contents = column((shifts_card, 5), (staffing, 3))
        self.set_contents(
            (contents, 1),
            self.button("Who is where…", self._show_duties),
            self.button("Sign-in sheets…", self._print_sign_in_sheets),
            self.button("Add a shift…", self._add_or_edit_shift, "primary"),
        )

    def load(self, progress: Progress) -> tuple[Rota, date, Sequence[SignIn]]:
        sign_ins = self._desk.signing_in.sign_ins()
        return self._volunteering.rota(), self._desk.settings.race().date, sign_ins

    def present(self, loaded: tuple[Rota, date, Sequence[SignIn]]) -> None:
        self._rota, self._race_day, self._sign_ins = loaded
        crew_columns = list(self._crew_columns)
        if self._sign_ins:  # A race without phones has no use for the column.
            crew_columns.insert(1, self._signed_in_column)
        self._crew.show_columns(crew_columns)
        shifts = self._rota.shifts
        self._shifts.show_items(shifts, "No shifts yet. Add one, with its place and hours.")
        shortfall = sum(shift.shortfall for shift in shifts)
        gaps = f"{counted(shortfall, 'place')} still to fill" if shortfall else "no gaps"
        summary = f"{counted(len(shifts), 'shift')}, with {gaps}"
        if outside := {duty.volunteer.identity for duty in self._rota.duties_outside_hours()}:
            summary += f", and {counted(len(outside), 'person', 'people')} outside their hours"
        if signed_in := {each.volunteer.identity for each in self._sign_ins}:
            summary += f" · {len(signed_in):,} signed in"
        self.summarise(summary)

    def _time_signed_in(self, volunteer: Volunteer) -> str | None:
        shift = self._shifts.selected
        for each in self._sign_ins:
            if shift and each.shift.is_same(shift) and each.volunteer.is_same(volunteer):
                return f"✓ {each.time:%H:%M}"
        return None

    def _hours_with_any_mark(self, volunteer: Volunteer) -> str:
        hours = availability_text(volunteer.availability, self._race_day) or "Any time"
        shift = self._shifts.selected
        if shift and not volunteer.is_available_for(shift):
            return f"▲ Only {hours}"
        return hours

    def _show_selected_shift(self) -> None:
        shift = self._shifts.selected
        if not shift:
            self._crew_heading.setText("Crew")
            self._crew.show_items((), "")
            self._free.show_items((), "")
            return
        is_another_shift = self._crew_heading.text() != str(shift)
        self._crew_heading.setText(str(shift))
        self._crew.show_items(shift.crew, "Nobody is on this shift yet.")
        if_nobody_is_free = "Nobody is free then. Add more under Volunteers."
        self._free.show_items(self._rota.free_for(shift), if_nobody_is_free)
        if is_another_shift:  # The most suitable are at the top.
            self._free.table.selectRow(0)

    def _add_or_edit_shift(self, shift: Shift | None = None) -> None:
        known_types = [each.name for each in self._rota.types]
        known_places = [each.place for each in self._rota.shifts]
        inputs = {
            "type": LineInput("Such as Drink station", known_types),
            "place": LineInput("", known_places),
            "day": DateInput("Race day"),
            "start": LineInput("HH:MM"),
            "end": LineInput("HH:MM"),
            "needed": LineInput("1"),
        }
        form = Form(SHIFT_FIELDS, ["type place", "start end", "needed day"], inputs)
        form.fill(shift_form_data(shift) if shift else {})

        def save(typed: FormData) -> Shift:
            race_day = self._desk.settings.race().date
            return self._volunteering.save_shift(read_shift(typed, race_day), seen=shift)

        saved = ask_form(self, "Shift", form, save)
        if not saved:
            return
        news = f"Saved {saved}."
        if not self._rota.type_named(saved.type.name):
            news += f" {saved.type} is a new type."
        self.announce(news, crew_warnings(saved, self._race_day))
        self._shifts.select(saved)

    def _remove_shift(self, shift: Shift) -> None:
        self.remove_if_agreed(f"the shift at {shift}", partial(self._volunteering.remove, shift))

    def _assign(self, volunteer: Volunteer) -> None:
        if shift := self._shifts.selected:
            self.run(partial(self._volunteering.assign, shift, volunteer))
            warnings = hours_warnings(volunteer, [shift], self._race_day)
            self.announce(f"{volunteer} is on at {shift}.", warnings)

    def _release(self, volunteer: Volunteer) -> None:
        if shift := self._shifts.selected:
            self.run(partial(self._volunteering.release, shift, volunteer))
            self.announce(f"{volunteer} is off {shift}.")

    def _show_duties(self) -> None:
        show_duties(self, self._theme, self._desk, self._shifts.selected)

    def _print_sign_in_sheets(self) -> None:
        rota = self._rota
        self.print_report(lambda letterhead: VolunteerReports(letterhead).sign_in_sheets(rota))
