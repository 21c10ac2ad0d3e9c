"""The window's Volunteers page."""

from functools import partial

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData, FormField, form_data_of
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, Label
from clubroom.race.controller.volunteers.importing import VolunteerImport
from clubroom.race.forms.volunteers import (
    TYPE_FIELDS,
    VOLUNTEER_FIELDS,
    read_volunteer,
    read_volunteer_type,
)
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Volunteer, VolunteerType
from clubroom.race.views.volunteers.columns import type_columns, volunteer_columns
from clubroom.race.views.volunteers.reports import VolunteerReports
from clubroom.race.views.window.page import PageContext, RacePage


class VolunteersPage(RacePage):
    """The window's page on which volunteers are registered (R1) and types of work listed (R8)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._volunteering = self._desk.volunteering
        self._rota = Rota(types=(), volunteers=(), shifts=())

        columns = pick_columns(volunteer_columns(lambda: self._rota), "name phone roles hours")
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

        contents = row((volunteers_card, 7), (Card(types, GAP), 3))
        self.set_contents(
            (contents, 1),
            self.import_button(VolunteerImport()),
            self.button("All schedules…", lambda: self._print_schedules(self._rota.working)),
            self.button("Add…", self._add_or_edit_volunteer, "primary"),
        )

    def load(self, progress: Progress) -> Rota:
        return self._volunteering.rota()

    def present(self, loaded: Rota) -> None:
        self._rota = loaded
        self._volunteers.show_items(
            loaded.volunteers, "No volunteers yet. Add one, or import a list."
        )
        self._types.show_items(loaded.types, "Add the kinds of work, such as drink station.")

    def _show_tally(self) -> None:
        self.summarise(self._volunteers.tally("volunteer"))

    def _add_or_edit_volunteer(self, volunteer: Volunteer | None = None) -> None:
        # In place of the one field for roles, the form has a tick box for each type of work.
        types_by_field = {f"role{index}": each for index, each in enumerate(self._rota.types)}
        form = _volunteer_form(volunteer, types_by_field)

        def save(typed: FormData) -> Volunteer:
            ticked = [role for field, role in types_by_field.items() if typed[field]]
            wanted = read_volunteer(typed).offering(*ticked)
            return self._volunteering.save_volunteer(wanted, seen=volunteer)

        advice = "Tick the kinds of work that they offer." if types_by_field else ""
        if saved := ask_form(self, "Volunteer", form, save, advice=advice):
            self.announce(f"Saved {saved}.")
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


def _volunteer_form(volunteer: Volunteer | None, types_by_field: dict[str, VolunteerType]) -> Form:
    """Make a form of contact details and a tick box for each type, filled in for any volunteer."""
    contact_fields = [field for field in VOLUNTEER_FIELDS if field.name != "roles"]
    role_fields = [FormField(field, each.name) for field, each in types_by_field.items()]
    form = Form(
        contact_fields + role_fields,
        ["name", "email phone", *types_by_field],
        {field: CheckBoxInput() for field in types_by_field},
    )
    if volunteer:
        typed = form_data_of(volunteer.details, contact_fields)
        for field, volunteer_type in types_by_field.items():
            if any(volunteer_type.is_same(role) for role in volunteer.roles):
                typed[field] = "yes"
        form.fill(typed)
    return form
