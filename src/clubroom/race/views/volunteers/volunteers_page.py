"""The volunteers, and the types of work."""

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
from clubroom.race.forms.volunteers import TYPE_FIELDS, VOLUNTEER_FIELDS
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Volunteer, VolunteerType
from clubroom.race.views.volunteers.columns import type_columns, volunteer_columns
from clubroom.race.views.volunteers.reports import VolunteerReports
from clubroom.race.views.window.page import PageContext, RacePage


class VolunteersPage(RacePage):
    """Registers volunteers (R1), and creates and lists their types (R8)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._volunteering = self._desk.volunteering
        self._rota = Rota((), (), ())
        shown = pick_columns(volunteer_columns(lambda: self._rota), "name phone roles hours")
        self._list = RecordList(self._theme, title, shown)
        self._list.selection_changed.connect(lambda: self.summarise(self._list.tally("volunteer")))
        shown_of_types = pick_columns(type_columns(lambda: self._rota), "name shifts short")
        self._types = RecordList(self._theme, "Types", shown_of_types)
        people = self.list_card(
            self._list,
            self.button_for(self._list, "Schedule…", lambda volunteer: self._print([volunteer])),
            *self.editing_buttons(self._list, self._save, self._remove),
        )
        types = column(
            row(
                Label("Types", "heading"),
                None,
                self.button("Add a type…", self._save_type, "quiet"),
            ),
            (self._types, 1),
            row(
                *self.editing_buttons(self._types, self._save_type, self._remove),
                None,
                spacing=TIGHT,
            ),
            spacing=TIGHT,
        )
        self.set_contents(
            (row((people, 7), (Card(types, GAP), 3)), 1),
            self.import_button(VolunteerImport()),
            self.button("All schedules…", lambda: self._print(self._rota.working)),
            self.button("Add…", self._save, "primary"),
        )

    def load(self, progress: Progress) -> Rota:
        return self._volunteering.rota()

    def present(self, loaded: Rota) -> None:
        self._rota = loaded
        self._list.show_items(loaded.volunteers, "No volunteers yet. Add one, or import a list.")
        self._types.show_items(loaded.types, "Add the kinds of work, such as drink station.")

    def _save(self, seen: Volunteer | None = None) -> None:
        types = {f"role{n}": each for n, each in enumerate(self._rota.types)}
        contact = VOLUNTEER_FIELDS[:3]
        fields = [*contact, *(FormField(name, each.name) for name, each in types.items())]
        form = Form(
            fields, ["name", "email phone", *types], {name: CheckBoxInput() for name in types}
        )
        if seen:
            offered = {n: "yes" for n, each in types.items() if any(map(each.is_same, seen.roles))}
            form.fill(form_data_of(seen.details, contact) | offered)

        def save(typed: FormData) -> Volunteer:
            roles = ";".join(each.name for name, each in types.items() if typed[name])
            return self._volunteering.save_volunteer({**typed, "roles": roles}, seen)

        advice = "Tick the kinds of work that they offer." if types else ""
        if saved := ask_form(self, "Volunteer", form, save, advice=advice):
            self.announce(f"Saved {saved}.")
            self._list.select(saved)

    def _save_type(self, seen: VolunteerType | None = None) -> None:
        form = Form(TYPE_FIELDS, ["name"])
        form.fill(form_data_of(seen, TYPE_FIELDS) if seen else {})
        save = partial(self._volunteering.save_type, seen=seen)
        if saved := ask_form(self, "Volunteer type", form, save):
            self.announce(f"Saved {saved}.")
            self._types.select(saved)

    def _remove(self, seen: Volunteer | VolunteerType) -> None:
        shifts = len(self._rota.schedule_of(seen)) if isinstance(seen, Volunteer) else 0
        loss = f"That leaves a gap in {counted(shifts, 'shift')}." if shifts else ""
        self.remove_if_agreed(seen, partial(self._volunteering.remove, seen), loss)

    def _print(self, volunteers: list[Volunteer]) -> None:
        self.print_report(
            lambda letterhead: VolunteerReports(letterhead).schedules(self._rota, volunteers)
        )
