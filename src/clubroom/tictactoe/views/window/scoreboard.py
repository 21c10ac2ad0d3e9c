"""The scoreboard above the board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.qt.drawing import DrawnWidget, fill_rounded, square
from clubroom.common.qt.layout import GAP, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, ElidedLabel, Label
from clubroom.tictactoe.model.board import Mark
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.players import Match
from clubroom.tictactoe.model.score import Score, Tally
from clubroom.tictactoe.model.variants import CLASSIC
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.window.board_picture import draw_mark, ink_of


class Scoreboard(QWidget):
    """The strip above the board, which keeps both players' names and points in view (T8)."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._cards = (PlayerCard(theme), PlayerCard(theme))
        self._draws = Label(role="display", ink="muted")
        self._draws.setAccessibleName("Draws")
        draws = Card(row(Label("Draws", "strong", "muted"), self._draws), GAP)
        self.setLayout(row((self._cards[0], 1), draws, (self._cards[1], 1)))

    def show_score(self, match: Match, game: Game, score: Score, variant: str) -> None:
        for card, player in zip(self._cards, match.players, strict=True):
            card.show_tally(score.tally_of(player), game, variant)
        self._draws.setText(f"{score.draws:,}")


class PlayerCard(Card):
    """One player's side of the scoreboard: their mark, name and points. It is lit on their turn."""

    def __init__(self, theme: Theme) -> None:
        self._badge = MarkBadge(theme)
        self._name = ElidedLabel(role="heading")
        self._detail = ElidedLabel(ink="muted")
        self._points = Label(role="display")
        words = column(None, self._name, self._detail, None, spacing=0)
        super().__init__(row(self._badge, (words, 1), self._points), GAP)

    def show_tally(self, tally: Tally, game: Game, variant: str) -> None:
        mark = game.mark_of(tally.player)
        details = [f"Plays {mark}"]
        if variant != CLASSIC:
            details.append(f"{variant} score")
        if tally.assisted:
            details.append(f"{tally.assisted:,} assisted")
        self._badge.show_mark(mark)
        self._name.setText(wording.scoreboard_name(tally.player))
        self._detail.setText(" · ".join(details))
        self._points.show_text(f"{tally.points:,}", ink_of(mark))
        self.set_prominent(game.to_move == tally.player)


class MarkBadge(DrawnWidget):
    """The small X or O on a player's card."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 2.6, 2.6)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._mark = Mark.X

    def show_mark(self, mark: Mark) -> None:
        self._mark = mark
        self.update()

    def draw(self, painter: QPainter) -> None:
        colours = self._theme.colours
        box = square(QRectF(self.rect()).center(), self.height())
        background = colours.tint(getattr(colours, ink_of(self._mark)))
        fill_rounded(painter, box, box.width() * 0.25, background)
        draw_mark(painter, self._theme, self._mark, box)
