"""Score sheets on screen: one to look at, and one to play on."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QMoveEvent, QPainter

from clubroom.common.qt.drawing import DrawnWidget
from clubroom.common.qt.look.theme import Theme
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.views.sheet_painter import Highlights, SheetPainter, least_size
from clubroom.yahtzee.views.sheet_table import SheetTable


class SheetView(DrawnWidget):
    """All players' sheets side by side (Y6)."""

    def __init__(self, theme: Theme, table: SheetTable) -> None:
        super().__init__(theme, 0, 0)
        self.setAccessibleName("Score sheet")
        self._show(table, Highlights())

    def layout_of_cells(self) -> SheetPainter:
        return SheetPainter(self._table, QRectF(self.rect()), self._theme.colours, self._theme.em)

    def draw(self, painter: QPainter) -> None:
        self.layout_of_cells().draw(painter, self._highlights)

    def _show(self, table: SheetTable, highlights: Highlights) -> None:
        self._table, self._highlights = table, highlights
        rows = (row for section in table.sections() for row in section)
        lines = [f"{row.label}: {', '.join(each or 'open' for each in row.cells)}" for row in rows]
        if (box := highlights.cursor) and box in highlights.offers:
            lines.insert(0, f"{box} would score {highlights.offers[box]}")
        self.setAccessibleDescription(". ".join(lines))
        self.set_least_size(*least_size(table))
        self.update()


class LiveSheet(SheetView):
    """Shows what each open box would score now, and lets one be chosen by click or by key."""

    chosen = Signal(Box)
    wants_in_view = Signal(int, int, int, int)

    def __init__(self, theme: Theme, game: Game) -> None:
        super().__init__(theme, SheetTable.of_game(game))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._game = game
        self._turn = game.turn
        self._follows_mouse = False

    def layout_of_cells(self) -> SheetPainter:
        cells = super().layout_of_cells()
        if holder := self.parentWidget():
            cells.pin_names_and_totals(-self.y(), holder.height() - self.y())
        return cells

    def moveEvent(self, _: QMoveEvent) -> None:
        self.update()  # Scrolling alone would carry the names and the totals along.

    def show_game(self, game: Game) -> None:
        self._game, turn = game, game.turn
        offers = {} if turn.dice_to_roll else turn.sheet.offer(turn.dice).points
        last = game.filled_boxes[-1] if game.filled_boxes and not game.is_over else None
        latest = (game.players.index(last.player), last.box) if last else None
        seat = None if game.is_over else game.players.index(game.player)
        cursor, self._turn = self._highlights.cursor if turn == self._turn else None, turn
        self._show(SheetTable.of_game(game), Highlights(seat, offers, cursor, latest))
        if offers and game.player.is_person and not any(map(self._is_in_view, offers)):
            self._bring_into_view(next(iter(offers)))

    def _is_in_view(self, box: Box) -> bool:
        cells = self.layout_of_cells()
        middle = cells.cell(box, self._game.players.index(self._game.player)).center()
        return self.visibleRegion().contains(middle.toPoint()) and cells.box_at(middle) is box

    def _go_to(self, box: Box) -> None:
        self._follows_mouse = False
        self.point_at(box)
        self._bring_into_view(box)

    def _bring_into_view(self, box: Box) -> None:
        centre = (
            self.layout_of_cells()
            .cell(box, self._game.players.index(self._game.player))
            .center()
            .toPoint()
        )
        self.wants_in_view.emit(centre.x(), centre.y(), 2 * self._theme.em, 3 * self._theme.em)

    def point_at(self, box: Box | None) -> None:
        if box is not self._highlights.cursor:
            self._show(self._table, replace(self._highlights, cursor=box))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = self.layout_of_cells().box_at(event.position())
        if box and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(box)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click must not fill the next player's box."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._game.player.is_person:
            box = self.layout_of_cells().box_at(event.position())
            self._follows_mouse = True
            self.point_at(box if box in self._highlights.offers else None)

    def leaveEvent(self, _: QEvent) -> None:
        if self._game.player.is_person and self._follows_mouse:
            self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, boxes = self._highlights.cursor, list(self._highlights.offers)
        is_person = self._game.player.is_person
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and boxes and is_person:
            if event.key() == Qt.Key.Key_Up:
                boxes.reverse()
            self._go_to(boxes[(boxes.index(cursor) + 1) % len(boxes) if cursor in boxes else 0])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and cursor:
            self.chosen.emit(cursor)
        elif event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
