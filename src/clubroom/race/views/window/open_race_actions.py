"""The Race menu's actions that mend or tidy the open race."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.dialogs import confirm, show_in_dialog, tell
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.views.timing.settling_dialogs import MissingChangesPanel, TwoDesksPanel
from clubroom.race.views.window.erasure_dialog import ask_to_erase
from clubroom.race.views.window.import_undo_dialog import ask_to_undo_import


class OpenRaceActions:
    """The Race menu's actions that change the open race and belong to no one page (R2, R10).

    Each asks first, in a dialog over `window`.
    """

    def __init__(self, window: QWidget, theme: Theme, session: RaceSession) -> None:
        self._window = window
        self._theme = theme
        self._session = session

    def undo_import(self) -> None:
        self._session.try_to_send_all()  # A finisher who has just crossed may be in the way.
        ask_to_undo_import(self._window, self._session.desk.import_undo)

    def erase_personal_details(self) -> None:
        ask_to_erase(self._window, self._session.desk)

    def clear_finish_line(self) -> None:
        question = (
            "Clear every start, tapped time and number, as after a rehearsal? The log can undo it. "
            "Any chip reads stay until they are removed under Chips."
        )
        if confirm(self._window, "Clear the finish line", question, "Clear it", "Keep it"):
            StartControl(self._session.line_session).clear()

    def show_missing_changes(self) -> None:
        panel = MissingChangesPanel(self._theme, self._session.line_session)
        show_in_dialog(self._window, "Missing changes", panel, 60)

    def show_two_desks(self) -> None:
        self._ask("Times from two desks", TwoDesksPanel.about_times)

    def show_late_numbers(self) -> None:
        self._ask("Numbers from two desks", TwoDesksPanel.about_numbers)

    def _ask(self, title: str, make_panel: Callable[[FinishLineSession], QWidget]) -> None:
        try:
            panel = make_panel(self._session.line_session)
        except ClubroomError as error:
            tell(self._window, title, str(error))
        else:
            show_in_dialog(self._window, title, panel, 32)
