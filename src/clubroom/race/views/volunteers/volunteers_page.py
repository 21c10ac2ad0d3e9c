"""The window's Volunteers page."""

from datetime import date
from functools import partial

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData, FormField, form_data_of
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.file_dialogs import ask_where_to_save, ask_which_folder
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, Label
from clubroom.race.controller.volunteers.importing import VolunteerImport
from clubroom.race.forms.volunteers import (
    TYPE_FIELDS,
    read_volunteer,
    read_volunteer_type,
    volunteer_fields,
    volunteer_form_data,
)
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Volunteer, VolunteerType
from clubroom.race.views.volunteers.calendar_files import save_calendar, save_calendars
from clubroom.race.views.volunteers.columns import type_columns, volunteer_columns
from clubroom.race.views.volunteers.reports import VolunteerReports
from clubroom.race.views.volunteers.wording import hours_warnings, saved_news
from clubroom.race.views.window.page import PageContext, RacePage


class VolunteersPage(RacePage):
    """The window's page on which volunteers are registered (R1) and types of work listed (R8)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._volunteering = self._desk.volunteering
        self._rota = Rota(types=(), volunteers=(), shifts=())
        self._race_day = date.min

        all_columns = volunteer_columns(lambda: self._rota, lambda: self._race_day)
        columns = pick_columns(all_columns, "name phone roles availability hours")
        self._volunteers = RecordList(self._theme, title, columns)
        self._volunteers.selection_changed.connect(self._show_tally)
        volunteers_card = self.list_card(
            self._volunteers,
            self.button_for(self._volunteers, "Schedule…", self._print_schedule),
            *self.editing_buttons(
                self._volunteers, self._add_or_edit_volunteer, self._remove_volunteer
            ),
        )

        columns_of_types = pick_columns(type_columns(lambda: self._rota), "name shifts short")
        self._types = RecordList(self._theme, "Types", columns_of_types)
        add_type = self.button("Add a type…", self._add_or_edit_type, "quiet")
        edit_type, remove_type = self.editing_buttons(
            self._types, self._add_or_edit_type, self._remove_type
        )
        types = column(
            row(Label("Types", "heading"), None, add_type),
            (self._types, 1),
            row(edit_type, remove_type, None, spacing=TIGHT),
            spacing=TIGHT,
        )

        more = MoreMenu(self.act)
        more.add_for(self._volunteers, "Calendar…", self._save_calendar)
        more.add_separator()
        more.add("All schedules…", lambda: self._print_schedules(self._rota.working))
        more.add("All calendars…", self._save_calendars)

        contents = row((volunteers_card, 7), (Card(types, GAP), 3))
        self.set_contents(
            (contents, 1),
            self.import_button(VolunteerImport()),
            self.button("Add…", self._add_or_edit_volunteer, "primary"),
            more,
        )

    def load(self, progress: Progress) -> tuple[Rota, date]:
        return self._volunteering.rota(), self._desk.settings.race().date

    def present(self, loaded: tuple[Rota, date]) -> None:
        self._rota, self._race_day = loaded
        self._volunteers.show_items(
            self._rota.volunteers, "No volunteers yet. Add one, or import a list."
        )
        self._types.show_items(self._rota.types, "Add the kinds of work, such as drink station.")

    def _show_tally(self) -> None:
        self.summarise(self._volunteers.tally("volunteer"))

    def _add_or_edit_volunteer(self, volunteer: Volunteer | None = None) -> None:
        # In place of the one field for roles, the form has a tick box for each type of work.
        types_by_field = {f"role{index}": each for index, each in enumerate(self._rota.types)}
        form = _volunteer_form(volunteer, types_by_field, self._race_day)

        def save(typed: FormData) -> Volunteer:
            ticked = [role for field, role in types_by_field.items() if typed[field]]
            wanted = read_volunteer(typed, self._race_day).offering(*ticked)
            return self._volunteering.save_volunteer(wanted, seen=volunteer)

        advice = "Tick the kinds of work that they offer." if types_by_field else ""
        if saved := ask_form(self, "Volunteer", form, save, advice=advice):
            warnings = hours_warnings(saved, self._rota.schedule_of(saved), self._race_day)
            self.announce(saved_news(saved, self._race_day), warnings)
            self._volunteers.select(saved)

    def _remove_volunteer(self, volunteer: Volunteer) -> None:
        shifts = self._rota.schedule_of(volunteer)
        loss = f"That leaves a gap in {counted(len(shifts), 'shift')}." if shifts else ""
        self.remove_if_agreed(volunteer, partial(self._volunteering.remove, volunteer), loss)

    def _add_or_edit_type(self, volunteer_type: VolunteerType | None = None) -> None:
        form = Form(TYPE_FIELDS, ["name"])
        form.fill(form_data_of(volunteer_type, TYPE_FIELDS) if volunteer_type else {})

        def save(typed: FormData) -> VolunteerType:
            return self._volunteering.save_type(read_volunteer_type(typed), seen=volunteer_type)

        if saved := ask_form(self, "Volunteer type", form, save):
            self.announce(f"Saved {saved}.")
            self._types.select(saved)

    def _remove_type(self, volunteer_type: VolunteerType) -> None:
        self.remove_if_agreed(volunteer_type, partial(self._volunteering.remove, volunteer_type))

    def _print_schedule(self, volunteer: Volunteer) -> None:
        self._print_schedules([volunteer])

    def _print_schedules(self, volunteers: list[Volunteer]) -> None:
        self.print_report(
            lambda letterhead: VolunteerReports(letterhead).schedules(self._rota, volunteers)
        )

    def _save_calendar(self, volunteer: Volunteer) -> None:
        schedules = self.run(partial(self._volunteering.schedules, volunteer))
        if path := ask_where_to_save(self, volunteer.name, {"Calendars": "ics"}):
            self.run(partial(save_calendar, schedules[0], path))
            self.show_news(f"Saved the calendar of {volunteer} to {path}.")

    def _save_calendars(self) -> None:
        schedules = self.run(self._volunteering.schedules)
        if folder := ask_which_folder(self, "Choose a folder for the calendars"):
            self.run(partial(save_calendars, schedules, folder))
            self.show_news(f"Saved {counted(len(schedules), 'calendar')} in {folder}.")


def _volunteer_form(
    volunteer: Volunteer | None, types_by_field: dict[str, VolunteerType], race_day: date
) -> Form:
    """Make a form of details and a tick box for each type, filled in for any volunteer."""
    text_fields = [field for field in volunteer_fields() if field.name != "roles"]
    role_fields = [FormField(field, each.name) for field, each in types_by_field.items()]
    inputs: dict[str, FormInput] = {field: CheckBoxInput() for field in types_by_field}
    inputs["availability"] = LineInput("Any time, or such as 8-12; 17/04/2027 from 2pm")
    form = Form(
        text_fields + role_fields, ["name", "email phone", "availability", *types_by_field], inputs
    )
    if volunteer:
        typed = volunteer_form_data(volunteer, race_day)
        for field, volunteer_type in types_by_field.items():
            if any(volunteer_type.is_same(role) for role in volunteer.roles):
                typed[field] = "yes"
        form.fill(typed)
    return form
