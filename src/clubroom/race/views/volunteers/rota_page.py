"""The shifts, their crews, and who is where."""

from functools import partial

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, ElidedLabel
from clubroom.race.forms.volunteers import SHIFT_FIELDS, shift_form_data
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer
from clubroom.race.views.volunteers.columns import CONTACT_COLUMNS
from clubroom.race.views.volunteers.duty_dialog import show_duties
from clubroom.race.views.volunteers.reports import VolunteerReports
from clubroom.race.views.volunteers.timeline import Timeline
from clubroom.race.views.window.page import PageContext, RacePage


class RotaPage(RacePage):
    """Creates, lists and staffs the volunteers' shifts (R8)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._volunteering = self._desk.volunteering
        self._rota = Rota((), (), ())
        self._shifts = Timeline(self._theme)
        self._shifts.selection_changed.connect(self._show_crew)
        self._heading = ElidedLabel(role="heading")
        self._crew = RecordList(self._theme, "Crew", pick_columns(CONTACT_COLUMNS, "name phone"))
        self._free = RecordList(self._theme, "Free", pick_columns(CONTACT_COLUMNS, "name roles"))
        self._free.search.setPlaceholderText("Search those who are free")
        assign = self.button_for(self._free, "Put on the shift", self._assign)
        release = self.button_for(self._crew, "Take off", self._release)
        self._free.activated.connect(assign.click)
        self._crew.removal_requested.connect(release.click)
        editing = self.editing_buttons(self._shifts, self._save, self._remove)
        shifts = self.list_card(self._shifts, beside=editing)
        crew = column(row((self._heading, 1), release), (self._crew, 1), spacing=TIGHT)
        staffing = row((Card(crew, GAP), 1), (self.list_card(self._free, beside=[assign]), 1))
        self.set_contents(
            (column((shifts, 5), (staffing, 3)), 1),
            self.button("Who is where…", self._show_duties),
            self.button("Sign-in sheets…", self._print),
            self.button("Add a shift…", self._save, "primary"),
        )

    def load(self, progress: Progress) -> Rota:
        return self._volunteering.rota()

    def present(self, loaded: Rota) -> None:
        self._rota = loaded
        self._shifts.show_items(loaded.shifts, "No shifts yet. Add one, with its place and hours.")
        short = sum(each.shortfall for each in loaded.shifts)
        gaps = f"{counted(short, 'place')} still to fill" if short else "no gaps"
        self.summarise(f"{counted(len(loaded.shifts), 'shift')}, with {gaps}")

    def _show_crew(self) -> None:
        shift = self._shifts.selected
        is_another = self._heading.text() != str(shift)
        self._heading.setText(str(shift or "Crew"))
        self._crew.show_items(
            shift.crew if shift else (), "Nobody is on this shift yet." if shift else ""
        )
        advice = "Nobody is free then. Add more under Volunteers." if shift else ""
        self._free.show_items(self._rota.free_for(shift) if shift else (), advice)
        if is_another:  # Those who offered this work are at the top.
            self._free.table.selectRow(0)

    def _save(self, seen: Shift | None = None) -> None:
        inputs = {
            "type": LineInput("Such as Drink station", (each.name for each in self._rota.types)),
            "place": LineInput("", (each.place for each in self._rota.shifts)),
            "day": LineInput("Race day"),
            "start": LineInput("HH:MM"),
            "end": LineInput("HH:MM"),
            "needed": LineInput("1"),
        }
        form = Form(SHIFT_FIELDS, ["type place", "start end", "needed day"], inputs)
        form.fill(shift_form_data(seen) if seen else {})
        if saved := ask_form(
            self, "Shift", form, partial(self._volunteering.save_shift, seen=seen)
        ):
            is_new = not self._rota.type_named(saved.type.name)
            self.announce(f"Saved {saved}.{f' {saved.type} is a new type.' * is_new}")
            self._shifts.select(saved)

    def _remove(self, shift: Shift) -> None:
        self.remove_if_agreed(f"the shift at {shift}", partial(self._volunteering.remove, shift))

    def _assign(self, volunteer: Volunteer) -> None:
        if shift := self._shifts.selected:
            self.run(partial(self._volunteering.assign, shift, volunteer))
            self.announce(f"{volunteer} is on at {shift}.")

    def _release(self, volunteer: Volunteer) -> None:
        if shift := self._shifts.selected:
            self.run(partial(self._volunteering.release, shift, volunteer))
            self.announce(f"{volunteer} is off {shift}.")

    def _show_duties(self) -> None:
        show_duties(self, self._theme, self._volunteering, self._shifts.selected)

    def _print(self) -> None:
        self.print_report(
            lambda letterhead: VolunteerReports(letterhead).sign_in_sheets(self._rota)
        )
