"""The frame of the window: the menu, and whether a race is open.

A race's pages are imported when one is opened, so that the window opens sooner.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from clubroom.common.errors import ClubroomError
from clubroom.common.qt.desk.window import DeskWindow
from clubroom.common.qt.theme import Theme
from clubroom.race.controller.library import Library
from clubroom.race.views.window.start_page import StartPage

if TYPE_CHECKING:
    from clubroom.race.controller.desk import Desk
    from clubroom.race.controller.ports import SheetSource

TASKS = (
    "Runners",
    "Results",
    "Sponsorship",
    "Charities",
    "Volunteers",
    "Rota",
    "Certificates",
    "Settings",
)

_FILES = {"Races": "race"}
_ADVICE = "Import shows what it will read from a spreadsheet before it changes anything."


class RaceWindow(DeskWindow):
    """Opens on New, Open, the recent races and the sample (R10)."""

    def __init__(
        self,
        theme: Theme,
        library: Library,
        sheet_at: Callable[[Path], "SheetSource"],
        location: str | None = None,
    ) -> None:
        super().__init__(theme, TASKS)
        self._library = library
        self._sheet_at = sheet_at
        opening = (
            self.action("&New race…", self._create, "Ctrl+N"),
            self.action("&Open…", self._browse, "Ctrl+O"),
            self.action("Try a &sample race", partial(self._enter, library.open_sample)),
        )
        self._closing = self.action("&Close the race", self._show_start)
        self.set_desk_menus("&Race", [*opening, self._closing], _ADVICE)
        self._start_page = StartPage(theme, opening, self._open)
        self._show_start()
        if location:
            QTimer.singleShot(0, self, partial(self._open, location))

    def _show_start(self) -> None:
        if not self.may_leave():
            return
        self.show_tasks(None)
        self._closing.setEnabled(False)
        self._pages.turn_to(self._start_page)
        self._start_page.show_recent(self._library.recent())
        self.show_warnings(self._library.warnings)

    def _create(self) -> None:
        from clubroom.common.qt.file_dialogs import ask_where_to_save
        from clubroom.race.views.window.settings_page import ask_for_race

        def place_for(name: str) -> Path | None:
            return ask_where_to_save(self, name, _FILES, may_replace=False)

        if desk := ask_for_race(self, self._library, place_for):
            self._enter(lambda: desk)

    def _browse(self) -> None:
        from clubroom.common.qt.file_dialogs import ask_which_file

        if path := ask_which_file(self, "Open a race", {"Races": "race db sqlite"}):
            self._open(str(path))

    def _open(self, location: str) -> None:
        self._enter(partial(self._library.open, location))

    def _enter(self, open_desk: Callable[[], "Desk"]) -> None:
        from clubroom.common.qt.background import run_in_background
        from clubroom.race.views.window.workspace import workspace

        if not self.may_leave():
            return
        try:
            desk = run_in_background(self, "Opening the race…", lambda _: open_desk())
            run_in_background(self, "Reading the runners…", desk.roster.prepare)
        except ClubroomError as error:
            self.show_refusal(error)
            return
        self.show_tasks(workspace(self._theme, desk, self._sheet_at, TASKS))
        self._closing.setEnabled(True)
        self.show_warnings(self._library.warnings)
