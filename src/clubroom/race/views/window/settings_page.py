"""The race's own particulars, for a new race and for an open one."""

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import shortened
from clubroom.common.parsing.forms import FormData, form_data_of
from clubroom.common.qt.desk.form import Form, ask_until
from clubroom.common.qt.desk.form_page import FormPage
from clubroom.common.qt.desk.inputs import FormInput, LineInput, TextAreaInput
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.opener import RaceOpener
from clubroom.race.forms.settings import PRINT_SETTINGS_FIELDS, RACE_FIELDS, read_race
from clubroom.race.model.race import USUAL_BANDS, USUAL_MINIMUM_AGE, AgeBands
from clubroom.race.views.window.page import PageContext

_FILES = {"Races": "race"}
_ADVICE = (
    "Age bands are given by each one's youngest age, and a closing ... goes on by the last step. "
    "The declaration heads every collection list. A blank brings back what is usual."
)


class SettingsPage(FormPage):
    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context.theme, title, _race_form("declaration"), _ADVICE)
        self._settings = context.desk.settings

    def load(self, progress: Progress) -> FormData:
        declaration = self._settings.print_settings().declaration
        return form_data_of(self._settings.race(), RACE_FIELDS) | {"declaration": declaration}

    def present(self, loaded: FormData) -> None:
        super().present(loaded)
        self.summarise(f"Age bands: {shortened(', '.join(AgeBands(loaded['bands']).names), 76)}")

    def save(self, changes: FormData) -> list[str]:
        return self._settings.correct(changes)


def ask_for_race(parent: QWidget, opener: RaceOpener) -> RaceDesk | None:
    """Ask for a new race, and then where to keep it (R10)."""
    form = _race_form()

    def create() -> RaceDesk | None:
        race = form.attempt(read_race)
        if race and (path := ask_where_to_save(parent, race.name, _FILES, may_replace=False)):
            return form.attempt(lambda _: opener.create(str(path), race))
        return None

    advice = "A name and a date are enough. All of it can be changed later."
    return ask_until(parent, "New race", form, create, "Create…", advice)


def _race_form(*more: str) -> Form:
    inputs: dict[str, FormInput] = {
        "declaration": TextAreaInput(5),
        "date": LineInput("DD/MM/YYYY"),
        "bands": LineInput(USUAL_BANDS),
        "minimum_age": LineInput(str(USUAL_MINIMUM_AGE)),
    }
    rows = ["name:2 date", "bands:2 minimum_age", *more]
    return Form((*PRINT_SETTINGS_FIELDS, *RACE_FIELDS), rows, inputs)
