"""Every field of an entry can be typed, imported, stored and listed (R1)."""

from datetime import date

import pytest

from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.model.entries.runner import Entry
from clubroom.race.views.entries.columns import RUNNER_COLUMNS
from clubroom.race.views.entries.runner_form import RunnerForm
from tests.race.helpers import entry_from, wearer_of

# Each race chooses its own extra columns, and only a file's two columns give a surname.
FIELDS = set(Entry._fields) - {"extra", "surname"}
FILLED_IN = dict.fromkeys(FIELDS, "Something") | {
    "number": "7",
    "sex": "F",
    "birth_date": "1990-03-04",
    "age": "37",
    "race_class": "wheelchair",
    "email": "ines@example.org",
    "phone": "01632 960001",
    "emergency_phone": "01632 960002",
    "ranking": "6",
    "event": "Marathon",
    "category": "FV35",
}


def test_each_field_has_a_form_field_a_heading_and_a_column():
    columns = {each.name for each in RUNNER_COLUMNS} | {"race_class"}  # It is listed as "class".
    assert {each.name for each in RUNNER_FIELDS} == FIELDS
    assert set(RunnerImport().field_names) >= FIELDS
    assert columns >= FIELDS


@pytest.mark.parametrize("is_narrow", [True, False])
def test_both_forms_show_each_field(qtbot, is_narrow):
    form = RunnerForm(is_narrow)
    qtbot.addWidget(form)
    assert set(form.typed) == FIELDS


def test_each_field_is_read_back_as_it_was_saved(desk):
    saved = desk.registration.register(entry_from(desk, FILLED_IN))
    assert saved.details.birth_date == date(1990, 3, 4)
    assert wearer_of(desk, 7).details == saved.details
