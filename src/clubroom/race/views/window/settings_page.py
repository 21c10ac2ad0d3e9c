"""The race's own particulars, for a new race and for an open one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.forms import Typed, as_typed
from clubroom.common.progress import Progress
from clubroom.common.qt.desk.form import Form, ask_until
from clubroom.common.qt.desk.inputs import Input, Line, Lines
from clubroom.common.qt.layout import column, row
from clubroom.common.qt.widgets import Card, Paragraph
from clubroom.common.text import shortened
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.fields import RACE_FIELDS, STATIONERY_FIELDS
from clubroom.race.controller.library import Library
from clubroom.race.controller.settings import read_race
from clubroom.race.model.race import USUAL_BANDS, USUAL_MINIMUM_AGE, Race
from clubroom.race.model.stationery import Stationery
from clubroom.race.views.window.page import RacePage, Surroundings

_ADVICE = (
    "Age bands are given by each one's youngest age, and a closing ... goes on by the last step. "
    "The declaration heads every collection list. A blank brings back what is usual."
)


class SettingsPage(RacePage):
    def __init__(self, surroundings: Surroundings, title: str) -> None:
        super().__init__(surroundings, title)
        self._settings = self._desk.settings
        self._stored: dict[str, str] = {}
        self._form = _race_form("declaration")
        self._form.submitted.connect(partial(self.act, self._save))
        saving = self.button("Save", self._save, "primary")
        card = Card(column(self._form, row((Paragraph(_ADVICE, ink="muted"), 1), saving)))
        self.set_contents((column(card, None), 1))

    @property
    def is_unsaved(self) -> bool:
        return bool(self._changes(self._form.typed))

    def load(self, progress: Progress) -> tuple[Race, Stationery]:
        return self._settings.race(), self._settings.stationery()

    def present(self, loaded: tuple[Race, Stationery]) -> None:
        """What is being typed is kept."""
        race, stationery = loaded
        changes = self._changes(self._form.typed)
        self._stored = as_typed(race, RACE_FIELDS) | {"declaration": stationery.declaration}
        self._form.fill(self._stored | changes)
        self.summarise(f"Age bands: {shortened(', '.join(race.bands.names), 76)}")

    def begin(self) -> None:
        self._form.focus()

    def _changes(self, typed: Typed) -> dict[str, str]:
        return {name: typed[name] for name, text in self._stored.items() if typed[name] != text}

    def _save(self) -> None:
        warnings = self._form.attempt(lambda typed: self._settings.correct(self._changes(typed)))
        if warnings is not None:
            self._stored = {}
            self.announce("Saved.", warnings)


def ask_for_race(
    parent: QWidget, library: Library, place_for: Callable[[str], Path | None]
) -> Desk | None:
    """Ask for a new race, and then where to keep it (R10)."""
    form = _race_form()

    def create() -> Desk | None:
        if (race := form.attempt(read_race)) and (path := place_for(race.name)):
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
