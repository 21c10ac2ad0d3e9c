"""The race's own particulars, for a new race and for an open one."""

from PySide6.QtWidgets import QWidget

from clubroom.common.forms import Typed, as_typed
from clubroom.common.progress import Progress
from clubroom.common.qt.desk.form import Form, ask_until
from clubroom.common.qt.desk.form_page import FormPage
from clubroom.common.qt.desk.inputs import Input, Line, Lines
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.text import shortened
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.fields import RACE_FIELDS, STATIONERY_FIELDS
from clubroom.race.controller.library import Library
from clubroom.race.controller.settings import read_race
from clubroom.race.model.race import USUAL_BANDS, USUAL_MINIMUM_AGE, AgeBands
from clubroom.race.views.window.page import Surroundings

_FILES = {"Races": "race"}
_ADVICE = (
    "Age bands are given by each one's youngest age, and a closing ... goes on by the last step. "
    "The declaration heads every collection list. A blank brings back what is usual."
)


class SettingsPage(FormPage):
    def __init__(self, surroundings: Surroundings, title: str) -> None:
        super().__init__(surroundings.theme, title, _race_form("declaration"), _ADVICE)
        self._settings = surroundings.desk.settings

    def load(self, progress: Progress) -> Typed:
        declaration = self._settings.stationery().declaration
        return as_typed(self._settings.race(), RACE_FIELDS) | {"declaration": declaration}

    def present(self, loaded: Typed) -> None:
        super().present(loaded)
        self.summarise(f"Age bands: {shortened(', '.join(AgeBands(loaded['bands']).names), 76)}")

    def save(self, changes: Typed) -> list[str]:
        return self._settings.correct(changes)


def ask_for_race(parent: QWidget, library: Library) -> Desk | None:
    """Ask for a new race, and then where to keep it (R10)."""
    form = _race_form()

    def create() -> Desk | None:
        race = form.attempt(read_race)
        if race and (path := ask_where_to_save(parent, race.name, _FILES, may_replace=False)):
            return form.attempt(lambda _: library.create(str(path), race))
        return None

    advice = "A name and a date are enough. All of it can be changed later."
    return ask_until(parent, "New race", form, create, "Create…", advice)


def _race_form(*more: str) -> Form:
    inputs: dict[str, Input] = {
        "declaration": Lines(5),
        "date": Line("DD/MM/YYYY"),
        "bands": Line(USUAL_BANDS),
        "minimum_age": Line(str(USUAL_MINIMUM_AGE)),
    }
    rows = ["name:2 date", "bands:2 minimum_age", *more]
    return Form((*STATIONERY_FIELDS, *RACE_FIELDS), rows, inputs)
