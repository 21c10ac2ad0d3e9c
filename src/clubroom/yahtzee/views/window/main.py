"""The frame of the window: the menu, and which page is in view.

Pages other than the first are imported when they are turned to, so that the window opens sooner.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.widgets import PageStack
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.reviews import Reviews
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views.window.actions import Actions
from clubroom.yahtzee.views.window.setup.new_game_form import NewGameForm
from clubroom.yahtzee.views.window.setup.unfinished_panel import UnfinishedPanel

if TYPE_CHECKING:
    from clubroom.yahtzee.views.window.play.game_page import GamePage

_GUIDE = """\
Roll, hold the dice that you like, and roll the rest again. Then pick a box on the sheet: \
each open one shows what it would score.

Space rolls. The number under a die holds it. Up, Down and Enter pick a box. \
H gives a hint, and F2 shows the rules.

The game is saved after every move, so you can leave at any time. Ctrl+O resumes it."""


class YahtzeeWindow(MainWindow):
    def __init__(
        self, theme: Theme, lobby: Lobby, stored_games: StoredGames, reviews: Reviews
    ) -> None:
        super().__init__(theme, 70, 45)
        self.setMinimumSize(940, 620)
        self._lobby = lobby
        self._stored_games = stored_games
        self._reviews = reviews
        self._game_page: GamePage | None = None
        self._actions = Actions(
            new=self.action("&New or saved game", self.show_setup, "Ctrl+N"),
            rematch=self.action("&Rematch", self._rematch, "Ctrl+R"),
            undo=self.action("&Undo the last box", self._undo, "Ctrl+Z"),
            hint=self.action("&Hint", self._hint, "H"),
            coach=self.action("&Coach…", self._coach),
            correct=self.action("Correct the roll of real &dice", self._correct, "Ctrl+E"),
            review=self.action("Re&view the game", self._review, "Ctrl+I"),
            rules=self.action("Ru&les", self._show_rules, "F2"),
            past_games=self.action("&Past games", self._show_past_games, "Ctrl+H"),
            print_sheet=self.action("Print the &sheet…", self._print_sheet, "Ctrl+P"),
            auto_roll=self.action("Start each turn with a r&oll", self._remember_auto_roll),
        )
        self._actions.auto_roll.setCheckable(True)
        self._actions.auto_roll.setChecked(lobby.settings.current.auto_roll)
        self.set_menus("&Game", self._actions, _GUIDE)
        self._pages = PageStack()
        self.set_contents(column(self._pages))

    def show_setup(
        self, rules: RuleSet | None = None, seed: int | None = None, real_dice: bool | None = None
    ) -> None:
        """Leave the game, which is saved already (Y3), for the choice of a new or a saved one."""
        self._replace_game_page(None)
        self._turn_to(self._setup_page)
        self._form.enter(rules, seed, real_dice)

    def show_game(self, controller: GameController, auto_roll: bool = False) -> None:
        from clubroom.yahtzee.views.window.play.game_page import GamePage

        if controller.needs_solving:
            from clubroom.yahtzee.views.window.advice.coaching import prepare

            if not prepare(self, controller):
                self.show_setup()
                return
        if auto_roll:
            self._actions.auto_roll.setChecked(True)
        page = GamePage(self._theme, controller, self._lobby.settings, self._actions)
        page.changed.connect(self._refresh)
        self._replace_game_page(page)
        self._turn_to(page)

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
            self._theme, self._stored_games, self._rules(), self._leave_past_games, self._review
        )

    def _show_past_games(self) -> None:
        self._turn_to(self._past_games_page)

    def _leave_past_games(self) -> None:
        self._turn_to(self._game_page or self._setup_page)

    def _show_rules(self) -> None:
        from clubroom.yahtzee.views.window.rules_dialog import show_rules

        show_rules(self, self._theme, self._rules())

    def _print_sheet(self) -> None:
        """That of the game in view, or else a blank one."""
        from clubroom.common.qt.paper.printing import ask_and_print, font_warnings
        from clubroom.yahtzee.views.printed_sheet import PrintedSheet

        page = self._game_page
        try:
            sheet = PrintedSheet(
                self._stored_games.game(page.controller.number) if page else self._rules()
            )
            self.show_warnings(font_warnings(sheet))
            ask_and_print(sheet, self)
        except ClubroomError as error:
            self.show_warnings([str(error)])

    def _remember_auto_roll(self) -> None:
        self._lobby.settings.set_auto_roll(self._actions.auto_roll.isChecked())

    def _rules(self) -> RuleSet:
        return self._game_page.controller.game.rules if self._game_page else self._form.rules

    @property
    def _page(self) -> "GamePage":
        assert self._game_page
        return self._game_page

    def _undo(self) -> None:
        self._page.undo()

    def _hint(self) -> None:
        self._page.tutoring.hint()

    def _coach(self) -> None:
        self._page.tutoring.choose_coach()

    def _correct(self) -> None:
        self._page.correct_roll()

    def _review(self, number: int | None = None) -> None:
        from clubroom.yahtzee.views.window.advice.advice_dialogs import show_review

        try:
            show_review(self, self._theme, self._reviews, number or self._page.controller.number)
        except ClubroomError as error:
            self.show_warnings([str(error)])

    def _rematch(self) -> None:
        table = self._page.controller
        try:
            self.show_game(self._lobby.rematch(table.game, table.has_real_dice))
        except ClubroomError as error:
            self.show_warnings([str(error)])

    def _replace_game_page(self, page: "GamePage | None") -> None:
        if self._game_page:
            self._game_page.deleteLater()
        self._game_page = page

    def _turn_to(self, page: QWidget) -> None:
        self._pages.turn_to(page)
        self._refresh()

    def _refresh(self) -> None:
        page = self._game_page
        self._actions.enable_for(page.controller if page and page is self._pages.current else None)
        self.show_warnings(self._lobby.settings.warnings)
