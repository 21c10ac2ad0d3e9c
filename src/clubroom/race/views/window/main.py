"""The frame of the window: the menu, and whether a race is open.

A race's pages are imported when one is opened, so that the window opens sooner.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QHideEvent

from clubroom.common.db.location import read_location
from clubroom.common.domain.errors import ClubroomError, PasswordError
from clubroom.common.domain.text import counted
from clubroom.common.qt.desk.window import DeskWindow
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.opener import RaceOpener
from clubroom.race.views.window.welcome_page import WelcomePage

if TYPE_CHECKING:
    from clubroom.race.controller.desk import RaceDesk
    from clubroom.race.controller.imports.ports import SheetSource
    from clubroom.race.views.window.backup_actions import BackupActions
    from clubroom.race.views.window.session import RaceSession

TASKS = (
    *("Runners", "Start", "Finish line", "Course", "Results", "Prizes"),
    *("Sponsorship", "Charities", "Volunteers", "Rota", "Certificates", "Settings"),
)

_ADVICE = (
    "Import shows what it will read from a spreadsheet before it changes anything.\n\n"
    "At the finish line, Space takes a time and Enter a number. If the lists drift apart, choose "
    "the first wrong row with Up and Down, and insert or delete there."
)


class RaceWindow(DeskWindow):
    """Opens on New, Open, the recent races and the sample (R10)."""

    def __init__(
        self,
        theme: Theme,
        opener: RaceOpener,
        sheet_at: Callable[[Path], "SheetSource"],
        location: str | None = None,
    ) -> None:
        super().__init__(theme, TASKS)
        self._opener = opener
        self._sheet_at = sheet_at
        self._session: RaceSession | None = None
        opening = (
            self.action("&New race…", self._create, "Ctrl+N"),
            self.action("&Open…", self._browse, "Ctrl+O"),
            self.action("Connect to a ser&ver…", self._connect),
            self.action("Try a &sample race", partial(self._enter, opener.open_sample)),
        )
        self._for_a_race = [
            self._keeping("&Move to a server…", lambda it: it.copy_to_server()),
            self._keeping("Copy to a f&ile…", lambda it: it.copy_to_file()),
            self._keeping("C&lear the finish line…", lambda it: it.clear_the_line()),
            self._keeping("&Back up now", lambda it: it.back_up()),
            self.action("&Close the race", self._show_start),
        ]
        restoring = self._keeping("Res&tore a backup…", lambda it: it.restore())
        *keeping, closing = self._for_a_race
        self.set_desk_menus("&Race", [*opening, closing, None, *keeping, restoring], _ADVICE)
        self._start_page = WelcomePage(theme, opening, self._open)
        self._show_start()
        if location:
            QTimer.singleShot(0, self, partial(self._open, location))

    def may_leave(self) -> bool:
        finish = self._session and self._session.finish
        if finish and finish.waiting and finish.trouble:
            fate = (
                "This computer can't save them either, so if you leave they will be LOST."
                if finish.at_risk
                else "Each is kept here, and is sent when the race is next open on this computer."
            )
            unsent = counted(finish.waiting, "change")
            question = f"{unsent} from the finish line could not be sent yet. {fate}"
            if not confirm(self, "Not sent yet", question, "Leave", "Stay"):
                return False
        return super().may_leave()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._serve(None)

    def _keeping(self, text: str, use: Callable[["BackupActions"], "RaceDesk | None"]) -> QAction:
        def keep() -> None:
            from clubroom.race.views.window.backup_actions import BackupActions

            desk = self._session.desk if self._session else None
            try:
                if made := use(BackupActions(self, self._theme, self._opener, desk)):
                    self._enter(lambda: made)
            except ClubroomError as error:
                self.show_error(error)

        return self.action(text, keep)

    def _show_start(self) -> None:
        if self.may_leave():
            self.show_tasks(None)
            self._serve(None)
            self._pages.turn_to(self._start_page)
            self._start_page.show_recent(self._opener.recent())
            self.show_warnings(self._opener.warnings)

    def _create(self) -> None:
        from clubroom.race.views.window.settings_page import ask_for_race

        if desk := ask_for_race(self, self._opener):
            self._enter(lambda: desk)

    def _browse(self) -> None:
        from clubroom.common.qt.file_dialogs import ask_which_file

        if path := ask_which_file(self, "Open a race", {"Races": "race db sqlite"}):
            self._open(str(path))

    def _connect(self, address: str = "") -> None:
        from clubroom.race.views.window.location_dialogs import ask_for_server

        if self._session and self._session.finish.needs_password:
            address = address or self._session.desk.location
        if desk := ask_for_server(
            self, "Connect to a server", "Connect", self._opener.open, address
        ):
            self._enter(lambda: desk, is_staying=self._is_safely_at(desk))

    def _is_safely_at(self, desk: "RaceDesk") -> bool:
        """Whether this race is the one that is open, with all that is unsent in its journal."""
        session = self._session
        return bool(
            session and session.desk.location == desk.location and not session.finish.at_risk
        )

    def _open(self, location: str) -> None:
        if isinstance(self._enter(partial(self._opener.open, location)), PasswordError):
            self._connect(str(read_location(location)))

    def _enter(
        self, open_desk: Callable[[], "RaceDesk"], is_staying: bool = False
    ) -> ClubroomError | None:
        from clubroom.race.views.window.workspace import prepared, workspace

        if not (is_staying or self.may_leave()):
            return None
        try:
            session = prepared(self, open_desk)
        except ClubroomError as error:
            self.show_error(error)
            return error
        self._serve(session)
        first = TASKS.index("Finish line") if is_staying or session.finish.trouble else 0
        self.show_tasks(workspace(self._theme, session, self._sheet_at, TASKS), first)
        self.show_warnings(self._opener.warnings)
        return None

    def _serve(self, session: "RaceSession | None") -> None:
        if self._session:
            self._session.stop()
        self._session = session
        if session:
            session.warned.connect(self.show_warnings)
        for action in self._for_a_race:
            action.setEnabled(bool(session))
