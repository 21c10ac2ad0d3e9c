"""The board that is played on."""

from collections.abc import Sequence
from types import MappingProxyType

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from clubroom.common.qt.drawing import SEMIBOLD, Animation, clamp, pen, square, write
from clubroom.common.qt.look.theme import Theme
from clubroom.tictactoe.model.board import CELLS, Cell
from clubroom.tictactoe.model.coach import Advice
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.solver import Prospect
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.cursor import FIRST_CURSOR_CELL, Direction, neighbour
from clubroom.tictactoe.views.window.board_picture import (
    CORNER_RADIUS,
    BoardPicture,
    CellHighlight,
    draw_mark,
)

PROSPECT_INKS = MappingProxyType(
    {Prospect.WIN: "good", Prospect.DRAW: "cool", Prospect.LOSS: "bad"}
)

_ARROWS = MappingProxyType(
    {
        Qt.Key.Key_Up: Direction.UP,
        Qt.Key.Key_Down: Direction.DOWN,
        Qt.Key.Key_Left: Direction.LEFT,
        Qt.Key.Key_Right: Direction.RIGHT,
    }
)
_STROKE_MS = 220
_PAUSE_MS = 180


class BoardView(BoardPicture):
    """The board in the window, which takes clicks and keys, and strokes new marks in one by one.

    The game is always ahead of the drawing, so input never waits for it. `chosen` carries the cell
    that was picked, and `settled` says that the drawing has caught up.
    """

    chosen = Signal(int)
    settled = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 11)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAccessibleName("Board")
        self._game: Game | None = None
        self._cursor = FIRST_CURSOR_CELL
        self._is_using_keys = False
        self._hovered: Cell | None = None
        # The cells whose marks are being stroked in, in the order of play.
        self._arriving: list[Cell] = []
        self._strokes = Animation(self, theme, QEasingCurve.Type.Linear)
        self._strokes.finished.connect(self.settled)

    def show_game(self, game: Game, advice: Sequence[Advice]) -> None:
        """Show the game as it stands, with any hint, and stroke in the marks that are new."""
        self._arriving = [move.cell for move in game.moves]
        if game is self._game:
            self._arriving = [cell for cell in self._arriving if not self._board[cell]]
        self._game = game
        highlights = {
            move.cell: CellHighlight(PROSPECT_INKS[move.prospect], wording.prospect(move.prospect))
            for move in advice
        }
        self.show_board(game.board, highlights)
        self._describe_for_screen_readers()
        stroke_count = len(self._arriving)
        if self._arriving and game.winner:
            stroke_count += 1  # For the winning line.
        self._strokes.play(max(0, stroke_count * (_STROKE_MS + _PAUSE_MS) - _PAUSE_MS))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position())
        if cell and event.button() == Qt.MouseButton.LeftButton:
            self._cursor = cell
            self._is_using_keys = False
            self.chosen.emit(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of two, since the first has made the move."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hovered = self._cell_at(event.position())
        self.update()

    def leaveEvent(self, _: QEvent) -> None:
        self._hovered = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _ARROWS:
            self._cursor = neighbour(self._cursor, _ARROWS[Qt.Key(key)])
            self._describe_for_screen_readers()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit(self._cursor)
        else:
            super().keyPressEvent(event)
            return
        self._is_using_keys = True
        self.update()

    def draw(self, painter: QPainter) -> None:
        """Add the cells' numbers, the keyboard's cursor, and a faint mark under the mouse."""
        super().draw(painter)
        theme = self._theme
        for cell in CELLS:
            box = self.cell_box(cell)
            corner = box.topLeft() + QPointF(1, 1) * max(theme.em * 0.65, box.width() * 0.12)
            font = theme.font(0.9, SEMIBOLD)
            write(painter, square(corner, theme.em), str(cell), font, theme.colours.muted)
        if self._is_using_keys and self.hasFocus():
            box = self.cell_box(self._cursor)
            painter.setPen(pen(theme.colours.text, theme.em * 0.16))
            radius = box.width() * CORNER_RADIUS
            painter.drawRoundedRect(box, radius, radius)
        if self._hovered in self._board.legal_moves and not self._highlights:
            painter.setOpacity(0.22)
            draw_mark(painter, theme, self._board.turn, self.cell_box(self._hovered))

    def _mark_progress(self, cell: Cell) -> float:
        if cell not in self._arriving:
            return 1
        return self._stroke_progress(self._arriving.index(cell))

    def _line_progress(self) -> float:
        return self._stroke_progress(len(self._arriving))

    def _stroke_progress(self, index: int) -> float:
        if not self._strokes.is_running:
            return 1
        start_ms = index * (_STROKE_MS + _PAUSE_MS)
        return clamp((self._strokes.currentTime() - start_ms) / _STROKE_MS)

    def _cell_at(self, point: QPointF) -> Cell | None:
        return next((cell for cell in CELLS if self.cell_box(cell).contains(point)), None)

    def _describe_for_screen_readers(self) -> None:
        cells = ", ".join(f"{cell} {self._board[cell] or 'empty'}" for cell in CELLS)
        self.setAccessibleDescription(f"On cell {self._cursor}. {cells}.")
