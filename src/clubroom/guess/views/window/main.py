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
from clubroom.common.qt.main_window import GameWindow
from clubroom.common.qt.widgets import ActionButton, Card, ElidedLabel, IconView, Label, PageStack
from clubroom.guess.controller.game import GuessController
from clubroom.guess.model.achievements import GameKind
from clubroom.guess.views import wording
from clubroom.guess.views.window.side_panel import SidePanel
from clubroom.guess.views.window.welcome_page import WelcomePage

if TYPE_CHECKING:
    from clubroom.guess.views.window.achievements_card import AchievementsCard
    from clubroom.guess.views.window.game_page import GamePage
    from clubroom.guess.views.window.search_page import SearchPage
    from clubroom.guess.views.window.setup_page import SetupPage

_GUIDE = """\
Pick a range, and find the secret number in it before your guesses run out.

Standard gives you half as many guesses as the range is wide. A wrong guess is too low, too high, \
or very close: within 10. So “too low” also means more than 10 too low, as the number line shows.

Challenge gives you only the guesses that halving needs, and no “very close”.

Every whole number uses up a guess, even one outside the range. Anything else costs nothing. \
A cancelled game is neither a win nor a loss.

A win earns three stars if it takes no more guesses than perfect halving can need: always guess \
the middle of the lit part of the line. Three-star wins in a row make a streak.

In “You think, I guess”, answer with the arrow keys, and Y for yes."""


class GuessWindow(GameWindow):
    """The main window of Guess the number (G17).

    It turns between four pages, and keeps the player's name, wins and losses in view (G11).
    """

    def __init__(self, theme: Theme, controller: GuessController) -> None:
        super().__init__(theme, 60, 42)
        self._controller = controller
        self._again_action = self.action("Play &again", self._play_again, "Ctrl+R")
        self._setup_action = self.action("&Change the game", self._show_setup, "Ctrl+N")
        self._cancel_action = self.action("Cancel the &game", self._cancel_game, "Esc")
        self._player_action = self.action("Change &player", self._show_welcome, "Ctrl+Shift+N")
        self._swap_action = self.action("&You think, I guess", self._swap_roles, "Ctrl+T")
        actions = (
            self._again_action,
            self._setup_action,
            self._cancel_action,
            self._swap_action,
            self._player_action,
        )
        self.set_menus("&Game", actions, _GUIDE)

        self._pages = PageStack()
        self._search_page: SearchPage | None = None
        self._above_side_panel = PageStack()
        self._side_panel = SidePanel(theme)
        self._name = ElidedLabel(role="heading")
        self._name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._tally = Label(role="strong", ink="accent")
        self._player_button = ActionButton("Change player", self._player_action)
        header = row(
            IconView(theme, theme.icon, 2.2),
            Label(theme.application.title, "title"),
            (self._name, 1),
            self._tally,
        )
        side = column(
            self._above_side_panel, (self._side_panel, 1), self._player_button, spacing=TIGHT
        )
        self.set_contents(row((Card(column(self._pages)), 2), (side, 1)), header)
        self._show_welcome()

    @cached_property
    def _welcome_page(self) -> WelcomePage:
        page = WelcomePage(self._theme, self._controller)
        page.signed_in.connect(self._show_setup)
        return page

    @cached_property
    def _setup_page(self) -> "SetupPage":
        from clubroom.guess.views.window.setup_page import SetupPage

        page = SetupPage(self._theme, self._controller, self._swap_action)
        page.started.connect(self._show_game)
        page.changed.connect(self._show_achievements)
        return page

    @cached_property
    def _achievements_card(self) -> "AchievementsCard":
        from clubroom.guess.views.window.achievements_card import AchievementsCard

        card = AchievementsCard()
        self._above_side_panel.turn_to(card)
        return card

    @cached_property
    def _game_page(self) -> "GamePage":
        from clubroom.guess.views.window.game_page import GamePage

        page = GamePage(
            self._theme,
            self._controller,
            cancel=self._cancel_action,
            again=self._again_action,
            new=self._setup_action,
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
        """Reread the records on becoming active: someone may have played in another window."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._controller.sync()
            self._refresh()

    def _show_welcome(self) -> None:
        self._turn_to(self._welcome_page)
        self._welcome_page.enter()

    def _show_setup(self) -> None:
        self._turn_to(self._setup_page)
        self._setup_page.enter()

    def _show_game(self, warning: str = "") -> None:
        self._turn_to(self._game_page)
        self._game_page.enter(warning)

    def _play_again(self) -> None:
        self._controller.play_again()
        self._show_game()

    def _swap_roles(self) -> None:
        """Let the computer guess, in the range that was last chosen."""
        from clubroom.guess.views.window.search_page import SearchPage

        chosen = self._setup_page.chosen_range
        page = SearchPage(self._theme, self._controller.swap_roles(chosen.numbers), chosen.warning)
        page.changed.connect(self._refresh)
        page.left.connect(self._show_setup)
        self._turn_to(page)
        self._search_page = page
        page.enter()

    def _cancel_game(self) -> None:
        """Cancel (G13), asking first if there are guesses to lose."""
        game = self._controller.game
        if game and (not game.guesses or self._agrees_to_cancel("Cancel the game")):
            self._controller.cancel()
            self._show_setup()
        else:
            self._game_page.focus_entry()

    def _agrees_to_cancel(self, yes_label: str) -> bool:
        question = "This game is not finished.\nCancelled, it counts as neither a win nor a loss."
        return confirm(self, "Cancel the game?", question, yes_label, "Keep playing")

    def _turn_to(self, page: QWidget) -> None:
        self._pages.turn_to(page)
        if self._search_page:  # A search ends when its page is left.
            self._search_page.deleteLater()
            self._search_page = None
        self._refresh()

    def _refresh(self) -> None:
        """Bring the header, the side panel, the actions and the warnings up to date."""
        controller = self._controller
        standing = controller.standing
        game = controller.game
        is_playing = controller.is_playing
        self._name.setText(str(standing.name) if standing else "")
        self._tally.setText(wording.tally(standing) if standing else "")
        self._show_achievements()
        if self._search_page:
            self._side_panel.show_answers(self._search_page.search)
        elif game and is_playing:
            self._side_panel.show_guesses(game)
        else:
            self._side_panel.show_scores(controller.ranking(), standing)
        self._cancel_action.setEnabled(is_playing)
        self._again_action.setEnabled(bool(game) and not is_playing)
        self._setup_action.setEnabled(bool(standing) and not is_playing)
        self._swap_action.setEnabled(bool(standing) and not is_playing)
        self._player_action.setEnabled(bool(standing) and not is_playing)
        self._player_button.setVisible(
            self._player_action.isEnabled() and self._welcome_page.isHidden()
        )
        self.show_warnings(controller.warnings)

    def _show_achievements(self) -> None:
        """Show the player's stars and streak, with the bests for the game that is in view.

        The card appears with their first star, so that a newcomer does not meet a row of zeros.
        """
        controller = self._controller
        standing = controller.standing
        achievements = controller.achievements_of(standing.name) if standing else None
        if not achievements or not achievements.stars or self._search_page:
            self._above_side_panel.hide()
            return
        self._above_side_panel.show()
        if controller.game and self._setup_page.isHidden():
            kind = GameKind.of(controller.game)
        else:
            kind = self._setup_page.kind
        self._achievements_card.show_achievements(achievements, kind, controller.best_holder(kind))
