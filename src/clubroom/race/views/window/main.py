"""The frame of the window: the menu, and whether a race is open.

A race's pages are imported when one is opened, so that the window opens sooner.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from clubroom.common.errors import ClubroomError
from clubroom.common.qt.layout import column
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.theme import Theme
from clubroom.common.qt.widgets import Pages
from clubroom.race.controller.library import Library
from clubroom.race.views.window.start_page import StartPage

if TYPE_CHECKING:
    from clubroom.race.controller.desk import Desk
    from clubroom.race.controller.ports import SheetSource
    from clubroom.race.views.window.workspace import Workspace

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
_GUIDE = """\
Pick a task on the left, or with Ctrl+1 to Ctrl+8. Everything is saved as you go.

In a list, Ctrl+F searches, Enter edits and Delete removes. Click a heading to sort, or press the \
Menu key. In a form, Enter saves.

Import takes a spreadsheet as it is, and shows what it will read before it changes anything."""


class RaceWindow(MainWindow):
    """Opens on New, Open, the recent races and the sample (R10)."""

    def __init__(
        self,
        theme: Theme,
        library: Library,
        sheet_at: Callable[[Path], "SheetSource"],
        location: str | None = None,
    ) -> None:
        super().__init__(theme, 86, 46)
        self.setMinimumSize(1060, 640)
        self._library = library
        self._sheet_at = sheet_at
        self._workspace: Workspace | None = None
        opening = (
            self.action("&New race…", self._create, "Ctrl+N"),
            self.action("&Open…", self._browse, "Ctrl+O"),
            self.action("Try a &sample race", partial(self._enter, library.open_sample)),
        )
        self._within_a_race = [
            self.action("&Close the race", self._show_start),
            self.action("&Find", self._find, "Ctrl+F"),
            self.action("&Refresh", self._refresh, "F5"),
            *(
                self.action(t, partial(self._turn_to, n), f"Ctrl+{n + 1}")
                for n, t in enumerate(TASKS)
            ),
        ]
        groups = (*opening, self._within_a_race[0], None, *self._within_a_race[1:3], None)
        self.set_menus("&Race", [*groups, *self._within_a_race[3:]], _GUIDE, "How to use it")
        self._start_page = StartPage(theme, opening, self._open)
        self._pages = Pages()
        self.set_contents(column(self._pages))
        self._show_start()
        if location:
            QTimer.singleShot(0, self, partial(self._open, location))

    def changeEvent(self, event: QEvent) -> None:
        """A command or another window may have changed the race meanwhile."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            QTimer.singleShot(0, self, self._catch_up)
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_leave())

    def _may_leave(self) -> bool:
        return not self._workspace or self._workspace.agrees_to_leave()

    def _show_start(self) -> None:
        if not self._may_leave():
            return
        self._replace_workspace(None)
        self._pages.turn_to(self._start_page)
        self._start_page.show_recent(self._library.recent())
        self.setWindowTitle(self._theme.application.title)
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
        from clubroom.race.views.window.workspace import Workspace

        if not self._may_leave():
            return
        try:
            desk = run_in_background(self, "Opening the race…", lambda _: open_desk())
            run_in_background(self, "Reading the runners…", desk.roster.prepare)
        except ClubroomError as error:
            self.show_warnings([])  # So that the same one shows again after Hide.
            self.show_warnings([str(error)])
            return
        workspace = Workspace(self._theme, desk, self._sheet_at, TASKS, self.setWindowTitle)
        self._replace_workspace(workspace)
        self._pages.turn_to(workspace)
        workspace.turn_to(0)
        self.show_warnings(self._library.warnings)

    def _replace_workspace(self, workspace: "Workspace | None") -> None:
        if self._workspace:
            self._workspace.deleteLater()
        self._workspace = workspace
        for action in self._within_a_race:
            action.setEnabled(bool(workspace))

    def _turn_to(self, index: int) -> None:
        assert self._workspace
        self._workspace.turn_to(index)

    def _find(self) -> None:
        assert self._workspace
        self._workspace.current.find_something()

    def _refresh(self) -> None:
        assert self._workspace
        self._workspace.current.refresh()

    def _catch_up(self) -> None:
        if self._workspace and not QApplication.activeModalWidget():
            self._workspace.catch_up()
