"""The form of a race's name, date and rules, and the New race dialog that holds it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.form import Form, ask_until
from clubroom.common.qt.desk.inputs import FormInput, TextAreaInput
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.opener import RaceOpener
from clubroom.race.forms.settings import PRINT_SETTINGS_FIELDS, RACE_FIELDS, read_race
from clubroom.race.views.events.event_list import event_inputs

_DECLARATION_LINES = 5
_DIALOG_WIDTH_EMS = 36


def race_form(extra_rows: Sequence[str] = ()) -> Form:
    """Make the form of a race's particulars. `extra_rows` may name print settings to add."""
    inputs_of_event = event_inputs()
    inputs: dict[str, FormInput] = {
        "declaration": TextAreaInput(_DECLARATION_LINES),
        "date": DateInput(),
        "bands": inputs_of_event["categories"],
        **inputs_of_event,
    }
    rows = ["name:2 date", "distance:2 bands:3 minimum_age:2 placed_by:2", *extra_rows]
    return Form((*PRINT_SETTINGS_FIELDS, *RACE_FIELDS), rows, inputs)


def ask_for_new_race(parent: QWidget, opener: RaceOpener) -> RaceDesk | None:
    """Ask for a new race and where to keep it, and create it (R10). Returns None on Cancel."""
    form = race_form()

    def create() -> RaceDesk | None:
        race = form.attempt(read_race)
        if not race:
            return None
        path = ask_where_to_save(parent, race.name, {"Races": "race"}, may_replace=False)
        if not path:
            return None
        return form.attempt(lambda _: opener.create(str(path), race))

    advice = "A name and a date are enough. All of it can be changed later."
    return ask_until(parent, "New race", form, create, "Create…", advice, _DIALOG_WIDTH_EMS)
