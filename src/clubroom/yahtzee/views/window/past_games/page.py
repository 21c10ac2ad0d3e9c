"""The page of past games."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import column, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Button, Label, PageStack
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views.window.past_games.high_scores_view import HighScoresView
from clubroom.yahtzee.views.window.past_games.results_view import ResultsView


class PastGamesPage(QWidget):
    """The page of stored results (Y4): a compact list (Y5), a full list (Y6), or high scores."""

    def __init__(
        self,
        theme: Theme,
        stored_games: StoredGames,
        rules: RuleSet,
        go_back: Callable[[], None],
        review: Callable[[int], None],
    ) -> None:
        super().__init__()
        views: dict[str, ResultsView | HighScoresView] = {
            "Results": ResultsView(theme, stored_games, review, is_full=False),
            "Full sheets": ResultsView(theme, stored_games, review, is_full=True),
            "High scores": HighScoresView(theme, stored_games, rules),
        }
        self._choice = OptionButtons("Which list", views)
        self._views = PageStack()
        back_button = Button("Back", go_back)
        back_button.setShortcut("Esc")
        heading = row(Label("Past games", "title"), (self._choice, 1), back_button)
        self.setLayout(column(heading, (self._views, 1)))
        self._choice.changed.connect(self._show_choice)

    def showEvent(self, _: QShowEvent) -> None:
        self._show_choice()
        self._choice.focus_chosen()

    def _show_choice(self) -> None:
        self._views.turn_to(self._choice.value)
        self._choice.value.refresh()
        tab_in_reading_order(self)
