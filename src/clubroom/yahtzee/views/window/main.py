"""The frame of the window: the menu, and which page is in view.

Pages other than the first are imported when they are turned to, so that the window opens sooner.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import GameWindow
from clubroom.common.qt.widgets import PageStack
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views.window.actions import GameActions
from clubroom.yahtzee.views.window.setup.new_game_form import NewGameForm
from clubroom.yahtzee.views.window.setup.unfinished_panel import UnfinishedPanel

if TYPE_CHECKING:
    from clubroom.yahtzee.controller.game import GameController
    from clubroom.yahtzee.controller.reviews import Reviews
    from clubroom.yahtzee.views.window.play.game_page import GamePage

_GUIDE = """\
Roll, hold the dice that you like, and roll the rest again. Then pick a box on the sheet: \
each open one shows what it would score.

Space rolls. The number under a die holds it. Up, Down and Enter pick a box. \
The line under the sheet explains it. H marks the best move, and {F2} shows the rules.

The game is saved after every move, so you can leave at any time. {Ctrl+O} resumes it."""


class YahtzeeWindow(GameWindow):
    """Yahtzee's main window, which shows one page at a time: setup, a game, or past games."""

    def __init__(
        self,
        theme: Theme,
        lobby: Lobby,
        stored_games: StoredGames,
        new_reviews: Callable[[], "Reviews"],
    ) -> None:
        super().__init__(theme, 70, 45)
        self.setMinimumSize(940, 620)
        self._lobby = lobby
        self._stored_games = stored_games
        self._new_reviews = new_reviews
        self._game_page: GamePage | None = None
        self._actions = GameActions(
            new=self.action("&New or saved game", self.show_setup, "Ctrl+N"),
            new_with_real_dice=self.action("New g&ame with real dice", self._set_up_real_dice),
            rematch=self.action("&Rematch", self._rematch, "Ctrl+R"),
            undo=self.action("&Undo the last box", self._undo, "Ctrl+Z"),
            hint=self.action("&Hint", self._hint, "H"),
            coach=self.action("&Coach…", self._coach),
            correct=self.action("Correct the roll of real &dice", self._correct, "Ctrl+E"),
            review=self.action("Re&view the game", self._review_game_in_play, "Ctrl+I"),
            rules=self.action("Ru&les", self._show_rules, "F2"),
            past_games=self.action("&Past games", self._show_past_games, "Ctrl+G", "Ctrl+H"),
            print_sheet=self.action("Print the &sheet…", self._print_sheet, "Ctrl+P"),
            auto_roll=self.action("Start each turn with a r&oll", self._remember_auto_roll),
            show_chances=self.action("Show the chance of &winning", self._show_or_hide_chances),
        )
        self._actions.hint.setAutoRepeat(False)  # A second H agrees to being marked as assisted.
        self._actions.auto_roll.setCheckable(True)
        self._actions.auto_roll.setChecked(lobby.settings.current.auto_roll)
        self._actions.show_chances.setCheckable(True)
        self._actions.show_chances.setChecked(lobby.settings.current.show_chances)
        self.set_menus("&Game", self._actions.menu(), _GUIDE)
        self._pages = PageStack()
        self.set_contents(column(self._pages))

    def show_setup(
        self, rules: RuleSet | None = None, seed: int | None = None, real_dice: bool = False
    ) -> None:
        """Show the choice of a new or a saved game. Any game in play is saved already (Y3)."""
        self._replace_game_page(None)
        self._turn_to(self._setup_page)
        self._form.reset(rules, seed)
        if real_dice:
            self._form.choose_real_dice()

    def show_game(self, controller: "GameController", auto_roll: bool = False) -> None:
        """Show a game. If its expert must first solve the rules, Cancel leads back to setup."""
        from clubroom.yahtzee.views.window.advice.solving import solve_unless_cancelled
        from clubroom.yahtzee.views.window.play.game_page import GamePage

        if controller.needs_solving and not solve_unless_cancelled(self, controller):
            controller.leave()
            self.show_setup()
            return
        if auto_roll:
            self._actions.auto_roll.setChecked(True)
        page = GamePage(
            self._theme, controller, self._lobby.settings, self._stored_games, self._actions
        )
        page.changed.connect(self._refresh)
        self._replace_game_page(page)
        self._turn_to(page)

    def closeEvent(self, _: QCloseEvent) -> None:
        if self._game_page:
            self._game_page.controller.leave()

    @cached_property
    def _reviews(self) -> "Reviews":
        return self._new_reviews()

    @cached_property
    def _form(self) -> NewGameForm:
        form = NewGameForm(self._theme, self._lobby, self._actions)
        form.started.connect(self.show_game)
        return form

    @cached_property
    def _setup_page(self) -> QWidget:
        unfinished = UnfinishedPanel(self._theme, self._lobby, self._stored_games, self._actions)
        unfinished.resumed.connect(self.show_game)
        return group(row((self._form, 5), (unfinished, 3)))

    @cached_property
    def _past_games_page(self) -> QWidget:
        from clubroom.yahtzee.views.window.past_games.page import PastGamesPage

        return PastGamesPage(
            self._theme,
            self._stored_games,
            self._rules_in_view(),
            self._leave_past_games,
            self._review,
        )

    def _set_up_real_dice(self) -> None:
        if self._pages.current is not self._setup_page:  # There, keep what has been typed.
            self.show_setup()
        self._form.choose_real_dice()

    def _show_past_games(self) -> None:
        self._turn_to(self._past_games_page)

    def _leave_past_games(self) -> None:
        self._turn_to(self._game_page or self._setup_page)

    def _show_rules(self) -> None:
        from clubroom.yahtzee.views.window.rules_dialog import show_rules

        show_rules(self, self._rules_in_view())

    def _print_sheet(self) -> None:
        """Print the sheet of the game in play, or else a blank one."""
        from clubroom.common.qt.paper.document import font_warnings
        from clubroom.common.qt.paper.printing import ask_and_print
        from clubroom.yahtzee.views.printed_sheet import PrintedSheet

        try:
            if self._game_page:
                sheet = PrintedSheet(self._stored_games.game(self._game_page.controller.number))
            else:
                sheet = PrintedSheet(self._form.rules)
            self.show_warnings(font_warnings(sheet))
            ask_and_print(sheet, self)
        except ClubroomError as error:
            self.show_error(error)

    def _remember_auto_roll(self) -> None:
        self._lobby.settings.set_auto_roll(self._actions.auto_roll.isChecked())

    def _show_or_hide_chances(self) -> None:
        self._lobby.settings.set_show_chances(self._actions.show_chances.isChecked())
        if self._game_page:
            self._game_page.refresh_chances()

    def _rules_in_view(self) -> RuleSet:
        if self._game_page:
            return self._game_page.controller.game.rules
        return self._form.rules

    @property
    def _page_in_play(self) -> "GamePage":
        """The game page, for actions that are enabled only while there is one."""
        assert self._game_page
        return self._game_page

    def _undo(self) -> None:
        self._page_in_play.undo()

    def _hint(self) -> None:
        self._page_in_play.coaching.offer_hint()

    def _coach(self) -> None:
        self._page_in_play.coaching.offer_coach()

    def _correct(self) -> None:
        self._page_in_play.correct_roll()

    def _review_game_in_play(self) -> None:
        self._review(self._page_in_play.controller.number)

    def _review(self, number: int) -> None:
        from clubroom.yahtzee.views.window.advice.review_dialog import show_review

        self.clear_error()
        try:
            show_review(self, self._theme, self._reviews, number)
        except ClubroomError as error:
            self.show_error(error)

    def _rematch(self) -> None:
        finished = self._page_in_play.controller
        try:
            self.show_game(self._lobby.rematch(finished.game, real_dice=finished.has_real_dice))
        except ClubroomError as error:
            self.show_error(error)

    def _replace_game_page(self, page: "GamePage | None") -> None:
        if self._game_page:
            self._game_page.controller.leave()
            self._game_page.deleteLater()
        self._game_page = page

    def _turn_to(self, page: QWidget) -> None:
        self._pages.turn_to(page)
        self._refresh()

    def _refresh(self) -> None:
        if self._game_page and self._game_page is self._pages.current:
            self._actions.enable_for(self._game_page.controller)
        else:
            self._actions.enable_for(None)
        self.show_warnings(self._lobby.settings.warnings)
