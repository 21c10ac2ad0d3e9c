"""The frame of the window: the menu, and whether the shop's own books or the sample are open.

The pages are imported once the window is up, so that it opens sooner.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.desk.window import DeskWindow
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.look.theme import Theme
from clubroom.sign.views.window.board_process import BoardProcess

if TYPE_CHECKING:
    from clubroom.sign.controller.shop import Shop

TASKS = ("Today", "Clients", "Messages", "Days", "Takings", "Settings")

_ADVICE = "Add a client, book their message, start the board, and close each day when it is over."
_ON_THE_SAMPLE = "This is a sample shop of invented people. The Shop menu goes back to your own."


class SignWindow(DeskWindow):
    """Opens on today. `open_shop` gives the sample or the real shop, and its board's command."""

    def __init__(self, theme: Theme, open_shop: Callable[[bool], tuple["Shop", list[str]]]) -> None:
        super().__init__(theme, TASKS)
        self._open_shop = open_shop
        self._board: BoardProcess | None = None
        self._own = self.action("&My own shop", partial(self._enter, is_sample=False))
        self._sample = self.action("Try a &sample shop", partial(self._enter, is_sample=True))
        self.set_desk_menus("&Shop", [self._own, self._sample], _ADVICE)
        self.show_tasks(None)
        QTimer.singleShot(0, self, self._own.trigger)

    def may_leave(self) -> bool:
        if not super().may_leave():
            return False
        if self._board and self._board.is_running:
            question = "The board was started from this window, and will stop. Go on?"
            if not confirm(self, "The board is running", question, "Stop the board", "Go back"):
                return False
            self._board.stop()
        return True

    def _enter(self, is_sample: bool) -> None:
        from clubroom.common.qt.background import run_in_background
        from clubroom.sign.views.window.page import PageContext
        from clubroom.sign.views.window.workspace import workspace

        if not self.may_leave():
            return
        try:
            shop, command = run_in_background(
                self, "Opening the books…", lambda _: self._open_shop(is_sample)
            )
        except ClubroomError as error:
            self.show_error(error)
            return
        self._board = BoardProcess(self, command)
        self.show_tasks(workspace(PageContext(self._theme, shop, self._board, self._sample), TASKS))
        self._own.setEnabled(is_sample)
        self._sample.setEnabled(not is_sample)
        self.show_warnings([_ON_THE_SAMPLE] * is_sample)
