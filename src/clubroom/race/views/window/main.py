"""The frame of the race desk's window: its Race menu, and which race is open.

Pages and dialogs are imported when they are first needed, so that the window opens sooner.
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
    from clubroom.common.imports.sheet import SheetSource
    from clubroom.common.qt.imports.drop_and_paste import DropAndPaste
    from clubroom.race.controller.background.session import RaceSession
    from clubroom.race.controller.desk import RaceDesk
    from clubroom.race.controller.timing.finish_line_session import FinishLineSession
    from clubroom.race.views.window.backup_actions import BackupActions
    from clubroom.race.views.window.open_race_actions import OpenRaceActions
    from clubroom.race.views.window.session_timer import SessionTimer

# The tasks' titles, in order. `workspace` groups them, and gives each its page.
TASKS = (
    "Runners",
    "Start",
    "Finish line",
    "Results",
    "Prizes",
    "Certificates",
    "Sponsorship",
    "Charities",
    "Volunteers",
    "Rota",
    "Course",
    "Chips",
    "Phones",
    "Settings",
)

_ADVICE = (
    "Import shows what it will read from a spreadsheet before it changes anything. You can "
    "also drop a file on the window, or paste cells.\n\n"
    "At the finish line, Space takes a time and Enter a number. If the lists drift apart, choose "
    "the first wrong row with Up and Down, and insert or delete there. Rest the pointer on a "
    "button to see all of its keys.\n\n"
    "“Other tasks…” and the Go menu have three more: Course lists who is still out, Chips takes "
    "the readers' files, and Phones turns volunteers' phones into desks."
)


class RaceWindow(DeskWindow):
    """The race desk's main window, which holds one race at a time.

    Unless it is given a `location` to open, it begins by offering New, Open, the recent races
    and the sample (R10). After a crash in mid-race it opens that race. `sheet_at` gives the reader
    for a spreadsheet that is to be imported, and `start_session` starts a race's background work.
    """

    def __init__(
        self,
        theme: Theme,
        opener: RaceOpener,
        sheet_at: Callable[[Path | str], "SheetSource"],
        start_session: Callable[["RaceDesk"], "RaceSession"],
        location: str | None = None,
    ) -> None:
        super().__init__(theme, TASKS)
        self._opener = opener
        self._sheet_at = sheet_at
        self._start_session = start_session
        self._session: RaceSession | None = None
        self._timer: SessionTimer | None = None
        self._drop_and_paste: DropAndPaste | None = None

        opening_actions = [
            self.action("&New race…", self._create_race, "Ctrl+N"),
            self.action("&Open…", self._open_file, "Ctrl+O"),
            self.action("&Connect to a server…", self._connect_to_server),
            self.action("Try a &sample race", partial(self._switch_race, opener.open_sample)),
        ]
        self._actions_needing_a_race = self._fill_menus(*opening_actions)

        self._welcome_page = WelcomePage(theme, opening_actions, self._open_location)
        self._show_welcome()
        interrupted = opener.interrupted_race()
        if location and location != interrupted:
            QTimer.singleShot(0, self, partial(self._open_location, location))
        elif interrupted:
            reopen = partial(opener.reopen_interrupted, interrupted)
            QTimer.singleShot(0, self, partial(self._switch_race, reopen))

    def may_leave(self) -> bool:
        """Ask whether to leave the race, if finish-line changes are unsent or settings unsaved."""
        session = self._session
        has_unsent = session is not None and not session.try_to_send_all()
        if session and has_unsent and not self._agrees_to_leave_unsent(session.line_session):
            return False
        return super().may_leave()

    def hideEvent(self, event: QHideEvent) -> None:
        """Stop the race's background work when the window closes, but not when it is minimised."""
        if not event.spontaneous():
            self._end_session()

    def _fill_menus(
        self, new: QAction, open_file: QAction, connect: QAction, sample: QAction
    ) -> list[QAction]:
        """Make the menus around the ways to open a race. Return the actions that need one open."""
        open_morning = partial(self._switch_race, self._opener.open_sample_morning)
        morning = self.action("Try a sample of th&ree events", open_morning)
        close = self.action("&Close the race", self._show_welcome)
        imports = [
            self.action("Im&port copied cells…", self._import_copied_cells),
            self._race_action("&Undo the latest import…", lambda actions: actions.undo_import()),
        ]
        copies = [
            self._backup_action("&Back up now", lambda actions: actions.back_up()),
            self._backup_action("Copy to a f&ile…", lambda actions: actions.copy_to_file()),
        ]
        restore = self._backup_action("Res&tore a backup…", lambda actions: actions.restore())
        move = self._backup_action("&Move to a server…", lambda actions: actions.move_to_server())
        repairs = [
            self._race_action(
                "&Clear the finish line…", lambda actions: actions.clear_finish_line()
            ),
            self._race_action("&Missing changes…", lambda actions: actions.show_missing_changes()),
            self._race_action("&Times from two desks…", lambda actions: actions.show_two_desks()),
            self._race_action(
                "&Numbers from two desks…", lambda actions: actions.show_late_numbers()
            ),
        ]
        afterwards = [
            self.action("Next &year's race…", self._renew),
            self._race_action(
                "&Erase personal details…", lambda actions: actions.erase_personal_details()
            ),
        ]
        submenus = [self.submenu("Ser&ver", [connect, move]), self.submenu("Rep&airs", repairs)]
        menu = [
            *(new, open_file, sample, morning, close, None),
            *(*imports, None),
            *(*copies, restore, None),
            *(*afterwards, None),
            *submenus,
        ]
        self.set_desk_menus("&Race", menu, _ADVICE)
        return [close, *imports, *copies, move, *repairs, *afterwards]

    def _agrees_to_leave_unsent(self, line_session: "FinishLineSession") -> bool:
        if line_session.at_risk:
            fate = "This computer can't save them either, so if you leave they will be LOST."
        else:
            fate = "Each is kept here, and is sent when the race is next open on this computer."
        unsent = counted(line_session.waiting, "change")
        question = f"{unsent} from the finish line could not be sent yet. {fate}"
        return confirm(self, "Not sent yet", question, "Leave", "Stay")

    def _backup_action(
        self, text: str, perform: Callable[["BackupActions"], "RaceDesk | None"]
    ) -> QAction:
        """Make a menu item that performs one of `BackupActions`, and opens any race it returns."""

        def trigger() -> None:
            from clubroom.race.views.window.backup_actions import BackupActions

            open_desk = self._session.desk if self._session else None
            try:
                if desk := perform(BackupActions(self, self._theme, self._opener, open_desk)):
                    self._switch_race(lambda: desk)
            except ClubroomError as error:
                self.show_error(error)

        return self.action(text, trigger)

    def _race_action(self, text: str, perform: Callable[["OpenRaceActions"], None]) -> QAction:
        """Make a menu item that performs one of `OpenRaceActions`, and then reloads the page."""

        def trigger() -> None:
            from clubroom.race.views.window.open_race_actions import OpenRaceActions

            assert self._session
            try:
                perform(OpenRaceActions(self, self._theme, self._session))
            except ClubroomError as error:
                self.show_error(error)
            self._refresh_page()

        return self.action(text, trigger)

    def _renew(self) -> None:
        """Make next year's race from the open one, and offer to open it."""
        from clubroom.race.views.window.renewal_dialog import ask_to_renew

        assert self._session
        try:
            if location := ask_to_renew(self, self._session.desk):
                self._open_location(location)
        except ClubroomError as error:
            self.show_error(error)

    def _import_copied_cells(self) -> None:
        assert self._drop_and_paste
        self._drop_and_paste.import_copied_cells()

    def _note_whether_timing(self) -> None:
        """Keep a note while the clock runs, so that after a crash the race opens by itself."""
        session = self._session
        is_timing = session is not None and session.is_in_mid_race
        self._opener.note_timing(session.desk.location if session and is_timing else None)

    def _show_welcome(self) -> None:
        """Close any race that is open, and go to the welcome page."""
        if self.may_leave():
            self.show_tasks(None)
            self._end_session()
            self._pages.turn_to(self._welcome_page)
            self._welcome_page.show_recent(self._opener.recent())
            self.show_warnings(self._opener.warnings)

    def _create_race(self) -> None:
        from clubroom.race.views.window.race_form import ask_for_new_race

        if desk := ask_for_new_race(self, self._opener):
            self._switch_race(lambda: desk)

    def _open_file(self) -> None:
        from clubroom.common.qt.file_dialogs import ask_which_file

        if path := ask_which_file(self, "Open a race", {"Races": "race db sqlite"}):
            self._open_location(str(path))

    def _open_location(self, location: str) -> None:
        """Open a file or a server's address, and ask for the password if the server wants one."""
        refusal = self._switch_race(partial(self._opener.open, location))
        if isinstance(refusal, PasswordError):
            self._connect_to_server(str(read_location(location)))

    def _connect_to_server(self, address: str = "") -> None:
        from clubroom.race.views.window.server_dialog import ask_for_server

        if not address and self._session and self._session.line_session.needs_password:
            address = self._session.desk.location
        desk = ask_for_server(self, "Connect to a server", "Connect", self._opener.open, address)
        if desk:
            self._switch_race(lambda: desk, is_reconnecting=self._is_safe_reconnection(desk))

    def _is_safe_reconnection(self, desk: "RaceDesk") -> bool:
        """Whether this race is the one that is open, with all that is unsent in its journal."""
        if not self._session:
            return False
        return (
            self._session.desk.location == desk.location and not self._session.line_session.at_risk
        )

    def _switch_race(
        self, open_desk: Callable[[], "RaceDesk"], *, is_reconnecting: bool = False
    ) -> ClubroomError | None:
        """Show the race that `open_desk` gives, in place of any that is open.

        If it can't be opened, the error is shown and returned. Reconnecting loses nothing, so it
        asks no question first.
        """
        from clubroom.race.views.window.opening import open_in_background

        if not is_reconnecting and not self.may_leave():
            return None
        try:
            desk = open_in_background(self, open_desk)
        except ClubroomError as error:
            self.show_error(error)
            return error
        from clubroom.common.qt.imports.drop_and_paste import DropAndPaste
        from clubroom.race.views.window.dropped_files import import_dropped
        from clubroom.race.views.window.session_timer import SessionTimer
        from clubroom.race.views.window.workspace import build_workspace

        # Asked before the open race is closed, which turns phones off. So they stay on if this is
        # that same race, moved, restored or connected to again.
        phones_left_on = desk.phone_switch.left_on()
        self._end_session()
        session = self._session = self._start_session(desk)
        timer = self._timer = SessionTimer(session)
        timer.warned.connect(self.show_warnings)
        timer.ticked.connect(self._note_whether_timing)
        for action in self._actions_needing_a_race:
            action.setEnabled(True)

        first_task = 0
        if is_reconnecting or session.line_session.trouble or session.is_in_mid_race:
            first_task = TASKS.index("Finish line")  # It works without the database, too.
        workspace = build_workspace(
            self._theme, session, timer, self._sheet_at, TASKS, phones_left_on
        )
        self._drop_and_paste = DropAndPaste(
            workspace, lambda dropped: import_dropped(workspace, TASKS, dropped)
        )
        self.show_tasks(workspace, first_task)
        self.show_warnings(self._opener.warnings)
        return None

    def _end_session(self) -> None:
        """Stop the background work of any race that is open."""
        if self._timer and self._session:
            self._timer.stop()
            self._session.stop()
        self._timer = None
        self._session = None
        self._note_whether_timing()
        for action in self._actions_needing_a_race:
            action.setEnabled(False)
