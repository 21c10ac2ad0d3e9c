"""The side of the game page once the game is over."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import TIGHT, clear, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import ActionButton, Card, ElidedLabel, IconView, Label, Paragraph
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.game import Game, Standing
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.window.advice.course_chart import CourseChart

_MOST_PLAYERS_WITH_A_GRAPH = 3
# Against 1 for each of the gaps above and below, which centre a ranking that has no graph.
_GRAPHS_SHARE_OF_SPARE_ROOM = 100


class RankingPanel(QWidget):
    """A panel with a finished game's ranking (Y4), and buttons for a review and a rematch."""

    def __init__(self, theme: Theme, rematch: QAction, review: QAction, records: QWidget) -> None:
        super().__init__()
        self._headline = Paragraph(role="display", ink="accent", centred=True)
        self._places = column(spacing=TIGHT)
        buttons = row(
            ActionButton("Review", review), (ActionButton("Rematch", rematch, "primary"), 1)
        )
        self._theme = theme
        self._icon = IconView(theme, theme.icon, 3)
        self._graph = column()
        picture = row(None, self._icon, None)
        graph = (self._graph, _GRAPHS_SHARE_OF_SPARE_ROOM)
        self.setLayout(
            column(None, picture, self._headline, self._places, graph, records, None, buttons)
        )

    def show_game(self, game: Game) -> None:
        self._headline.setText(wording.winners(game))
        clear(self._places)
        for standing in game.ranking():
            self._places.addWidget(_standing_card(standing))

    def show_course(self, course: Course | None) -> None:
        """Show the graph of the chances in the icon's place, if the ranking leaves room for it."""
        clear(self._graph)
        has_graph = course is not None and len(course.game.players) <= _MOST_PLAYERS_WITH_A_GRAPH
        if course and has_graph:
            chart = CourseChart(self._theme, course, least_height=10, with_captions=True)
            chart.setToolTip("Each player's chance of winning. Review explains the numbered turns.")
            self._graph.addWidget(chart, 1)
        self._icon.setVisible(not has_graph)


def _standing_card(standing: Standing) -> Card:
    player = standing.player
    place = Label(str(standing.place), "heading", "muted")
    name = ElidedLabel(str(player), "heading")
    note = Label("assisted" if player.is_assisted else "", ink="muted")
    total = Label(str(player.sheet.total), "title")
    card = Card(row(place, (name, 1), note, total), TIGHT + 3)
    card.set_prominent(standing.place == 1)
    return card
