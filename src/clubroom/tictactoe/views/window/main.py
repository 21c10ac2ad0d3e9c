"""The frame of the window: the menu, and which page is in view.

Pages other than the first are imported when they are turned to, so that the window opens sooner.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import column
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.widgets import PageStack
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.setup import Choices, SetupController
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.window.setup_page import SetupPage

if TYPE_CHECKING:
    from clubroom.tictactoe.views.window.match_page import MatchPage

_GUIDE = """\
Take turns to mark a cell. Three of your marks in a row, a column or a diagonal win a point.

Click a cell, press its number, or use the arrow keys and Enter.

A hint marks each empty cell as a win, a draw or a loss, if nobody goes wrong from there on. \
A threat is two in a line with the third cell empty. Make two at once, and only one can be blocked.

A win with a hint or an undo still scores, and is marked as assisted."""


class TicTacToeWindow(MainWindow):
    """The graphical interface (T10). Given a match it starts there, and otherwise with set-up."""

    def __init__(
        self, theme: Theme, setup: SetupController, choices: Choices, match: MatchController | None
    ) -> None:
        super().__init__(theme, 56, 42)
        self._match: MatchController | None = None
        self._actions = {
            "hint": self._match_action("&Hint", MatchController.hint, "H"),
            "undo": self._match_action("&Undo", MatchController.undo, "Ctrl+Z", "U"),
            "rematch": self.action("&Rematch", self._rematch, "Ctrl+R", "R"),
            "players": self.action("Change &players", self._show_setup, "Ctrl+N", "P"),
            "reset": self.action("Reset &score…", self._reset_score, "S"),
        }
        self.set_menus("&Game", list(self._actions.values()), _GUIDE)
        self._pages = PageStack()
        self.set_contents(column(self._pages))
        self._setup, self._choices = setup, choices
        if match:
            self._show_match(match)
        else:
            self._show_setup()

    @cached_property
    def _setup_page(self) -> SetupPage:
        page = SetupPage(self._theme, self._setup, self._choices)
        page.started.connect(self._show_match)
        return page

    @cached_property
    def _match_page(self) -> "MatchPage":
        from clubroom.tictactoe.views.window.match_page import MatchPage

        page = MatchPage(self._theme, **self._actions)
        page.changed.connect(self._refresh)
        return page

    def _match_action(
        self, text: str, use_case: Callable[[MatchController], None], *shortcuts: str
    ) -> QAction:
        return self.action(text, lambda: self._match_page.do(use_case), *shortcuts)

    def _show_setup(self) -> None:
        self._pages.turn_to(self._setup_page)
        self._setup_page.enter(self._match)
        self._match = None
        self._refresh()

    def _show_match(self, match: MatchController) -> None:
        self._match = match
        self._pages.turn_to(self._match_page)
        self._match_page.enter(match)

    def _rematch(self) -> None:
        assert self._match
        if not self._match.is_under_way or confirm(
            self, "Start again?", wording.REMATCH_QUESTION, "Start again", "Keep playing"
        ):
            self._match_page.do(MatchController.rematch)

    def _reset_score(self) -> None:
        assert self._match
        question = f"{wording.reset_question(self._match.match)}\nThis can't be undone."
        if confirm(self, "Reset the score?", question, "Reset the score", "Keep it"):
            self._match_page.do(MatchController.reset_score)

    def _refresh(self) -> None:
        match = self._match
        for action in self._actions.values():
            action.setEnabled(match is not None)
        if match:
            self._actions["hint"].setEnabled(not match.game.board.is_over)
            self._actions["undo"].setEnabled(match.game.can_undo)
        self.show_warnings([match.warning] if match and match.warning else [])
