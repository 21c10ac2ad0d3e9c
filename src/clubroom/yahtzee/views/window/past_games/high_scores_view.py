"""The best results, and the averages."""

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.table import TextTable, TextTablePanel
from clubroom.common.qt.widgets import Card, Label, WarningLabel
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.views import wording


class HighScoresView(QWidget):
    """One rule set at a time, since their totals can't be compared."""

    def __init__(self, theme: Theme, stored_games: StoredGames, rules: RuleSet) -> None:
        super().__init__()
        self._stored_games = stored_games
        self._rules = OptionButtons("Rules", {each.title: each for each in RULE_SETS.values()})
        self._rules.choose(rules)
        self._problem = WarningLabel()
        best = TextTable(theme, ("Name", "Date", "Total"), "Name", ("Total",))
        averages = TextTable(
            theme, ("Name", "Games", "Average", "Best"), "Name", ("Games", "Average", "Best")
        )
        self._best, self._averages = (
            TextTablePanel("High scores", best),
            TextTablePanel("Averages", averages),
        )
        cards = [
            (Card(column(Label(title, "heading"), (listing, 1))), 1)
            for title, listing in (("High scores", self._best), ("Averages", self._averages))
        ]
        self.setLayout(column(self._rules, self._problem, (row(*cards), 1)))
        self._rules.changed.connect(self.refresh)

    def refresh(self) -> None:
        rules = self._rules.value
        try:
            best, averages = (
                self._stored_games.high_scores(rules),
                self._stored_games.averages(rules),
            )
        except ClubroomError as error:
            self._problem.warn(str(error))
            return
        self._problem.warn(None)
        self._best.show_rows(
            [(each.name, wording.day(each.date), str(each.total)) for each in best],
            wording.NO_HIGH_SCORES,
        )
        self._averages.show_rows(
            [
                (each.name, f"{each.games:,}", f"{each.mean:.1f}", str(each.best))
                for each in averages
            ],
            wording.NO_AVERAGES,
        )
