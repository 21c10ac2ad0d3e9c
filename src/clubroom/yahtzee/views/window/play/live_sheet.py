"""The score sheet on which a game is played."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QMoveEvent

from clubroom.common.qt.drawing import clamp
from clubroom.common.qt.look.theme import Theme
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.sheet_painter import Cell, Highlights, SheetPainter
from clubroom.yahtzee.views.sheet_table import SheetTable, column_of
from clubroom.yahtzee.views.window.sheet_view import SheetView

# The text grows once the sheet is this many times its least size, up to this many ems.
_ROOM_BEFORE_GROWING = 1.4
_LARGEST_TEXT_EMS = 1.3


class LiveSheet(SheetView):
    """A sheet that shows what each open box would score, and lets one be chosen by click or key."""

    chosen = Signal(Box)
    # The explanation of the row that the mouse or the arrow keys are on, or else no text.
    explained = Signal(str)
    # A point to scroll to and the margins around it, as `QScrollArea.ensureVisible` takes them.
    wants_in_view = Signal(int, int, int, int)

    def __init__(self, theme: Theme, game: Game) -> None:
        super().__init__(theme, SheetTable.of_game(game))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._game = game
        self._cursor_follows_mouse = False

    def layout_of_cells(self) -> SheetPainter:
        cells = super().layout_of_cells()
        viewport = self.parentWidget()
        if viewport:
            cells.pin_names_and_totals(-self.y(), viewport.height() - self.y())
        return cells

    def show_game(self, game: Game, chances: Sequence[float] | None) -> None:
        """Show the game as it stands. The cursor stays where it is while the turn is unchanged."""
        cursor = self._highlights.cursor if game.turn == self._game.turn else None
        if self._highlights.cursor and not cursor:
            self.explained.emit("")
        self._game = game
        offers = game.turn.possible_scores()
        current_column = None if game.is_over else column_of(game.player, game)
        highlights = Highlights(current_column, offers, cursor, _last_filled(game))
        self._show(SheetTable.of_game(game, chances), highlights)
        if offers and game.player.is_person and not any(self._is_in_view(box) for box in offers):
            self._bring_into_view(next(iter(offers)))

    def show_chances(self, chances: Sequence[float] | None) -> None:
        """Change the row of chances, and nothing else."""
        self._show(self._table._replace(chances=chances), self._highlights)

    def point_at(self, box: Box | None) -> None:
        """Put the cursor on a box, or with None take it away."""
        if box is not self._highlights.cursor:
            self._show(self._table, replace(self._highlights, cursor=box))

    def mark_hint(self, hinted: Box | None = None, aimed_at: Box | None = None) -> None:
        """Ring the box to score in, or the one to aim for, until the game is next shown."""
        self._show(self._table, replace(self._highlights, hinted=hinted, aimed_at=aimed_at))
        if box := hinted or aimed_at:
            self._bring_into_view(box)

    def moveEvent(self, _: QMoveEvent) -> None:
        self.update()  # Scrolling alone would carry the names and the totals along.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = self._own_box_at(event.position())
        if box and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(box)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second click, which must not fill the next player's box."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row = self.layout_of_cells().row_at(event.position())
        self.explained.emit(row.explanation if row else "")
        if self._game.player.is_person:
            box = self._own_box_at(event.position())
            self._cursor_follows_mouse = True
            self.point_at(box if box in self._highlights.offers else None)

    def leaveEvent(self, _: QEvent) -> None:
        if self._game.player.is_person and self._cursor_follows_mouse:
            self.point_at(None)
        cursor = self._highlights.cursor
        self.explained.emit(wording.box_rule(cursor) if cursor else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self._highlights.cursor
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._move_cursor(upwards=event.key() == Qt.Key.Key_Up)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and cursor:
            self.chosen.emit(cursor)
        else:
            super().keyPressEvent(event)

    def _text_size(self) -> float:
        """Use any spare room for larger text, since this sheet is read by the whole table."""
        least = self.sizeHint()
        room = min(self.width() / least.width(), self.height() / least.height())
        return self._theme.em * clamp(room / _ROOM_BEFORE_GROWING, 1, _LARGEST_TEXT_EMS)

    def _move_cursor(self, upwards: bool) -> None:
        """Point at the next box that may take the dice, and from the last one at the first.

        Before the roll that is any box, so that each can be read about.
        """
        boxes = list(self._highlights.offers or self._game.rules.boxes)
        if self._game.is_over or not self._game.player.is_person:
            return
        if upwards:
            boxes.reverse()
        cursor = self._highlights.cursor
        index = boxes.index(cursor) + 1 if cursor in boxes else 0
        box = boxes[index % len(boxes)]
        self._cursor_follows_mouse = False
        self.point_at(box)
        self.explained.emit(wording.box_rule(box))
        self._bring_into_view(box)

    @property
    def _current_column(self) -> int:
        return column_of(self._game.player, self._game)

    def _own_box_at(self, point: QPointF) -> Box | None:
        """Find the box whose name or cell is at a point, unless that is another player's cell."""
        cells = self.layout_of_cells()
        box = cells.box_at(point)
        others = (n for n in range(len(self._game.players)) if n != self._current_column)
        if box and any(cells.cell(box, column).contains(point) for column in others):
            return None
        return box

    def _is_in_view(self, box: Box) -> bool:
        cells = self.layout_of_cells()
        centre = cells.cell(box, self._current_column).center()
        return self.visibleRegion().contains(centre.toPoint()) and cells.box_at(centre) is box

    def _bring_into_view(self, box: Box) -> None:
        centre = self.layout_of_cells().cell(box, self._current_column).center().toPoint()
        self.wants_in_view.emit(centre.x(), centre.y(), 2 * self._theme.em, 3 * self._theme.em)


def _last_filled(game: Game) -> Cell | None:
    if game.is_over or not game.filled_boxes:
        return None
    last = game.filled_boxes[-1]
    return Cell(last.box, column_of(last.player, game))
