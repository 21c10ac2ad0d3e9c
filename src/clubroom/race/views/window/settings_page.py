"""The race's own particulars, for a new race and for an open one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.progress import Progress
from clubroom.common.qt.desk.form import Form, ask_until
from clubroom.common.qt.desk.inputs import Line, Lines
from clubroom.common.qt.layout import column, row
from clubroom.common.qt.widgets import Card, Paragraph
from clubroom.common.text import shortened
from clubroom.race.controller.as_typed import as_typed
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.fields import RACE_FIELDS, STATIONERY_FIELDS
from clubroom.race.controller.library import Library
from clubroom.race.controller.settings import read_race
from clubroom.race.model.race import USUAL_BANDS, USUAL_MINIMUM_AGE, Race
from clubroom.race.model.stationery import Stationery
from clubroom.race.views.window.page import RacePage, Surroundings

_BANDS = "List each band's youngest age. End with ... to go on by the last step."


class SettingsPage(RacePage):
    def __init__(self, surroundings: Surroundings, title: str) -> None:
        super().__init__(surroundings, title)
        self._show_race = surroundings.show_race
        self._settings = self._desk.settings
        self._race: Race | None = None
        self._stationery: Stationery | None = None
        self._form = _race_form()
        self._form.submitted.connect(partial(self.act, self._save_race))
        self._declaration = Form(STATIONERY_FIELDS, ["declaration"], {"declaration": Lines(6)})
        saving = self.button("Save the race", self._save_race, "primary")
        rewording = self.button("Save the declaration", self._save_declaration, "primary")
        use = "It heads every collection list and blank form. A blank brings back the usual words."
        cards = (
            Card(column(self._form, row((Paragraph(_BANDS, ink="muted"), 1), saving))),
            Card(column(self._declaration, row((Paragraph(use, ink="muted"), 1), rewording))),
        )
        self.set_contents((column(*cards, None), 1))

    def load(self, progress: Progress) -> tuple[Race, Stationery]:
        return self._settings.race(), self._settings.stationery()

    def present(self, loaded: tuple[Race, Stationery]) -> None:
        """What is being typed is kept, unless what it would replace has changed."""
        race, stationery = loaded
        if not self._race or race.stamp != self._race.stamp:
            self._form.fill(as_typed(race, RACE_FIELDS))
        if stationery != self._stationery:
            self._declaration.fill(as_typed(stationery, STATIONERY_FIELDS))
        self._race, self._stationery = loaded
        self._show_race(race)
        self.summarise(f"Age bands: {shortened(', '.join(race.bands.names), 76)}")

    def begin(self) -> None:
        self._form.focus()

    def _save_race(self) -> None:
        self._save(self._form, self._race, "Saved the race.")

    def _save_declaration(self) -> None:
        self._save(self._declaration, self._stationery, "Saved the declaration.")

    def _save(self, form: Form, seen: Race | Stationery | None, news: str) -> None:
        if (warnings := form.attempt(partial(self._settings.correct, seen=seen))) is not None:
            self.announce(news, warnings)


def ask_for_race(
    parent: QWidget, library: Library, place_for: Callable[[str], Path | None]
) -> Desk | None:
    """Ask for a new race, and then where to keep it (R10)."""
    form = _race_form()

    def create() -> Desk | None:
        if (race := form.attempt(read_race)) and (path := place_for(race.name)):
            return form.attempt(lambda _: library.create(str(path), race))
        return None

    return ask_until(parent, "New race", form, create, "Create…", _BANDS)


def _race_form() -> Form:
    inputs = {
        "date": Line("DD/MM/YYYY"),
        "bands": Line(USUAL_BANDS),
        "minimum_age": Line(str(USUAL_MINIMUM_AGE)),
    }
    return Form(RACE_FIELDS, ["name:2 date", "bands:2 minimum_age"], inputs)
