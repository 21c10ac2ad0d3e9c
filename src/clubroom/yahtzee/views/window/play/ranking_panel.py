"""The side of the game page once the game is over."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import TIGHT, clear, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import ActionButton, Card, ElidedLabel, IconView, Label, Paragraph
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.views import wording


class RankingPanel(QWidget):
    """The final ranking (Y4), and the offer of a rematch."""

    def __init__(self, theme: Theme, rematch: QAction, review: QAction) -> None:
        super().__init__()
        self._headline = Paragraph(role="display", ink="accent", centred=True)
        self._places = column(spacing=TIGHT)
        buttons = row(
            ActionButton("Review", review), (ActionButton("Rematch", rematch, "primary"), 1)
        )
        picture = row(None, IconView(theme, theme.icon, 3), None)
        self.setLayout(column(None, picture, self._headline, self._places, None, buttons))

    def show_game(self, game: Game) -> None:
        self._headline.setText(wording.winners(game))
        clear(self._places)
        for each in game.ranking():
            place = Label(str(each.place), "heading", "muted")
            note = Label("assisted" if each.player.is_assisted else "", ink="muted")
            name, total = (
                ElidedLabel(str(each.player), "heading"),
                Label(str(each.player.sheet.total), "title"),
            )
            card = Card(row(place, (name, 1), note, total), TIGHT + 3)
            card.set_prominent(each.place == 1)
            self._places.addWidget(card)
