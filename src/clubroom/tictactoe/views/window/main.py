"""The frame of the window: the menu, and which page is in view.

Pages other than the first are imported when they are turned to, so that the window opens sooner.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QCloseEvent

from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import column
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import GameWindow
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

A win with a hint or an undo still scores, and is marked as assisted. \
It passes no rung of the ladder.

In the vanishing game each side keeps only its last three marks. The dashed one goes once its \
owner has moved, and counts in no line that the move makes. To win, line up on the cell that your \
opponent is about to give up."""


class TicTacToeWindow(GameWindow):
    """The main window of tic-tac-toe (T10). It opens on the match given, or else on set-up."""

    def __init__(
        self, theme: Theme, setup: SetupController, choices: Choices, match: MatchController | None
    ) -> None:
        super().__init__(theme, 56, 42)
        self._match: MatchController | None = None
        self._hint_action = self._use_case_action("&Hint", MatchController.hint, "H")
        self._undo_action = self._use_case_action("&Undo", MatchController.undo, "Ctrl+Z", "U")
        self._rematch_action = self.action("&Rematch", self._rematch, "Ctrl+R", "R")
        self._players_action = self.action("Change &players", self._show_setup, "Ctrl+N", "P")
        self._reset_action = self.action("Reset &score…", self._reset_score, "S")
        self._match_actions = [
            self._hint_action,
            self._undo_action,
            self._rematch_action,
            self._players_action,
            self._reset_action,
        ]
        self.set_menus("&Game", self._match_actions, _GUIDE)
        self._pages = PageStack()
        self.set_contents(column(self._pages))
        self._setup = setup
        self._choices = choices
        if match:
            self._show_match(match)
        else:
            self._show_setup()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Quit, asking first in the middle of a series or of a try on the ladder."""
        if self._match and self._match.is_contest_at_stake:
            question = wording.quit_question(self._match.is_try_open)
            event.setAccepted(confirm(self, "Quit?", question, "Quit", "Keep playing"))

    @cached_property
    def _setup_page(self) -> SetupPage:
        page = SetupPage(self._theme, self._setup, self._choices)
        page.started.connect(self._show_match)
        return page

    @cached_property
    def _match_page(self) -> "MatchPage":
        from clubroom.tictactoe.views.window.match_page import MatchPage

        page = MatchPage(
            self._theme,
            hint=self._hint_action,
            undo=self._undo_action,
            rematch=self._rematch_action,
            players=self._players_action,
            reset=self._reset_action,
        )
        page.changed.connect(self._refresh)
        return page

    def _use_case_action(
        self, text: str, use_case: Callable[[MatchController], None], *shortcuts: str
    ) -> QAction:
        """Make an action that performs a use case on whichever match is being played."""
        return self.action(text, lambda: self._match_page.perform(use_case), *shortcuts)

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
        if self._match.is_under_way:
            question = wording.rematch_question(self._match.is_try_open)
            if not confirm(self, "Start again?", question, "Start again", "Keep playing"):
                return
        self._match_page.perform(MatchController.rematch)

    def _reset_score(self) -> None:
        assert self._match
        question = wording.reset_question(self._match.match, self._match.variant.name)
        question += "\nThis can't be undone."
        if confirm(self, "Reset the score?", question, "Reset the score", "Keep it"):
            self._match_page.perform(MatchController.reset_score)

    def _refresh(self) -> None:
        """Bring the actions and the warning up to date with the match."""
        match = self._match
        for action in self._match_actions:
            action.setEnabled(match is not None)
        if match:
            self._hint_action.setEnabled(not match.game.board.is_over)
            self._undo_action.setEnabled(match.game.can_undo)
        self.show_warnings([match.warning] if match and match.warning else [])
