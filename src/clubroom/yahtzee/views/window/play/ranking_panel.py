"""The side of the game page once the game is over."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import TIGHT, clear, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import ActionButton, Card, ElidedLabel, IconView, Label, Paragraph
from clubroom.yahtzee.model.game import Game, Standing
from clubroom.yahtzee.views import wording


class RankingPanel(QWidget):
    """A panel with a finished game's ranking (Y4), and buttons for a review and a rematch."""

    def __init__(self, theme: Theme, rematch: QAction, review: QAction, records: QWidget) -> None:
        super().__init__()
        self._headline = Paragraph(role="display", ink="accent", centred=True)
        self._places = column(spacing=TIGHT)
        buttons = row(
            ActionButton("Review", review), (ActionButton("Rematch", rematch, "primary"), 1)
        )
        picture = row(None, IconView(theme, theme.icon, 3), None)
        self.setLayout(column(None, picture, self._headline, self._places, records, None, buttons))

    def show_game(self, game: Game) -> None:
        self._headline.setText(wording.winners(game))
        clear(self._places)
        for standing in game.ranking():
            self._places.addWidget(_standing_card(standing))


def _standing_card(standing: Standing) -> Card:
    player = standing.player
    place = Label(str(standing.place), "heading", "muted")
    name = ElidedLabel(str(player), "heading")
    note = Label("assisted" if player.is_assisted else "", ink="muted")
    total = Label(str(player.sheet.total), "title")
    card = Card(row(place, (name, 1), note, total), TIGHT + 3)
    card.set_prominent(standing.place == 1)
    return card
