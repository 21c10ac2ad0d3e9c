"""The high scores and the averages."""

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.table import TextTable, TextTablePanel
from clubroom.common.qt.widgets import Card, Label, WarningLabel
from clubroom.yahtzee.controller.ports import Average, HighScore
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.views import wording


class HighScoresView(QWidget):
    """The tables of high scores and of averages, side by side.

    They are for one rule set at a time, since totals under different rules can't be compared.
    """

    def __init__(self, theme: Theme, stored_games: StoredGames, first_rules: RuleSet) -> None:
        super().__init__()
        self._stored_games = stored_games
        self._rules = OptionButtons("Rules", {rules.title: rules for rules in RULE_SETS.values()})
        self._rules.choose(first_rules)
        self._problem = WarningLabel()
        scores_table = TextTable(theme, ("Name", "Date", "Total"), "Name", ("Total",))
        figures = ("Games", "Average", "Best")
        averages_table = TextTable(theme, ("Name", *figures), "Name", figures)
        self._high_scores = TextTablePanel("High scores", scores_table)
        self._averages = TextTablePanel("Averages", averages_table)
        cards = row(
            (_titled_card("High scores", self._high_scores), 1),
            (_titled_card("Averages", self._averages), 1),
        )
        self.setLayout(column(self._rules, self._problem, (cards, 1)))
        self._rules.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Read both tables afresh, for the chosen rule set."""
        try:
            scores = self._stored_games.high_scores(self._rules.value)
            averages = self._stored_games.averages(self._rules.value)
        except ClubroomError as error:
            self._problem.warn(str(error))
            return
        self._problem.warn(None)
        score_rows = [_score_cells(score) for score in scores]
        self._high_scores.show_rows(score_rows, wording.NO_HIGH_SCORES)
        average_rows = [_average_cells(average) for average in averages]
        self._averages.show_rows(average_rows, wording.NO_AVERAGES)


def _titled_card(title: str, table: QWidget) -> Card:
    return Card(column(Label(title, "heading"), (table, 1)))


def _score_cells(score: HighScore) -> list[str]:
    return [score.name, wording.day(score.date), str(score.total)]


def _average_cells(average: Average) -> list[str]:
    return [average.name, f"{average.games:,}", f"{average.mean:.1f}", str(average.best)]
