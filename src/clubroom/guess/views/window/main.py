"""The frame of the window: the player's standing, the menu, and which page is in view.

Pages other than the first are imported when they are turned to, so that the window opens sooner.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.widgets import ActionButton, Card, ElidedLabel, IconView, Label, PageStack
from clubroom.guess.controller import GuessController
from clubroom.guess.views import wording
from clubroom.guess.views.window.side_panel import SidePanel
from clubroom.guess.views.window.welcome_page import WelcomePage

if TYPE_CHECKING:
    from clubroom.guess.views.window.game_page import GamePage
    from clubroom.guess.views.window.setup_page import SetupPage

_GUIDE = """\
Pick a range, and find the secret number in it before your guesses run out.

Standard gives you half as many guesses as the range is wide. A wrong guess is too low, too high, \
or very close: within 10. So “too low” also means more than 10 too low, as the number line shows.

Challenge gives you only the guesses that halving needs, and no “very close”.

Every whole number uses up a guess, even one outside the range. Anything else costs nothing. \
A cancelled game is neither a win nor a loss."""


class GuessWindow(MainWindow):
    """Guess the number (G17), with the player's name, wins and losses always in view (G11)."""

    def __init__(self, theme: Theme, controller: GuessController) -> None:
        super().__init__(theme, 60, 42)
        self._controller = controller
        self._again = self.action("Play &again", self._play_again, "Ctrl+R")
        self._new = self.action("&Change the game", self._show_setup, "Ctrl+N")
        self._cancel = self.action("Cancel the &game", self._cancel_game, "Esc")
        self._switch = self.action("Change &player", self._show_welcome, "Ctrl+Shift+N")
        self.set_menus("&Game", (self._again, self._new, self._cancel, self._switch), _GUIDE)

        self._pages = PageStack()
        self._side = SidePanel(theme)
        self._name = ElidedLabel(role="heading")
        self._name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._tally = Label(role="strong", ink="accent")
        self._switch_button = ActionButton("Change player", self._switch)
        header = row(
            IconView(theme, theme.icon, 2.2),
            Label(theme.application.title, "title"),
            (self._name, 1),
            self._tally,
        )
        side = column((self._side, 1), self._switch_button, spacing=TIGHT)
        self.set_contents(row((Card(column(self._pages)), 2), (side, 1)), header)
        self._show_welcome()

    @cached_property
    def _welcome(self) -> WelcomePage:
        page = WelcomePage(self._theme, self._controller)
        page.signed_in.connect(self._show_setup)
        return page

    @cached_property
    def _setup(self) -> "SetupPage":
        from clubroom.guess.views.window.setup_page import SetupPage

        page = SetupPage(self._theme, self._controller)
        page.started.connect(self._show_game)
        return page

    @cached_property
    def _game(self) -> "GamePage":
        from clubroom.guess.views.window.game_page import GamePage

        page = GamePage(
            self._theme, self._controller, cancel=self._cancel, again=self._again, new=self._new
        )
        page.guessed.connect(self._refresh)
        return page

    def closeEvent(self, event: QCloseEvent) -> None:
        """Leave (G14). In mid-game that asks first, and then cancels."""
        if self._controller.is_playing and not self._agrees_to_cancel("Cancel it and leave"):
            event.ignore()
            return
        self._controller.cancel()
        self._controller.sync()

    def changeEvent(self, event: QEvent) -> None:
        """Someone may have played in another window meanwhile."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._controller.sync()
            self._refresh()

    def _show_welcome(self) -> None:
        self._turn_to(self._welcome)
        self._welcome.enter()

    def _show_setup(self) -> None:
        self._turn_to(self._setup)
        self._setup.enter()

    def _show_game(self, warning: str = "") -> None:
        self._turn_to(self._game)
        self._game.enter(warning)

    def _play_again(self) -> None:
        self._controller.play_again()
        self._show_game()

    def _cancel_game(self) -> None:
        """Cancel (G13), asking first if there are guesses to lose."""
        game = self._controller.game
        if game and (not game.guesses or self._agrees_to_cancel("Cancel the game")):
            self._controller.cancel()
            self._show_setup()
        else:
            self._game.focus_entry()

    def _agrees_to_cancel(self, yes: str) -> bool:
        question = "This game is not finished.\nCancelled, it counts as neither a win nor a loss."
        return confirm(self, "Cancel the game?", question, yes, "Keep playing")

    def _turn_to(self, page: QWidget) -> None:
        self._pages.turn_to(page)
        self._refresh()

    def _refresh(self) -> None:
        controller = self._controller
        standing, game, is_playing = controller.standing, controller.game, controller.is_playing
        self._name.setText(str(standing.name) if standing else "")
        self._tally.setText(wording.tally(standing) if standing else "")
        if game and is_playing:
            self._side.show_guesses(game)
        else:
            self._side.show_scores(controller.ranking(), standing)
        self._cancel.setEnabled(is_playing)
        self._again.setEnabled(bool(game) and not is_playing)
        self._new.setEnabled(bool(standing) and not is_playing)
        self._switch.setEnabled(bool(standing) and not is_playing)
        self._switch_button.setVisible(self._switch.isEnabled() and self._welcome.isHidden())
        self.show_warnings(controller.warnings)
