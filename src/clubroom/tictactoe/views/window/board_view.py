"""The board that is played on."""

from collections.abc import Sequence
from types import MappingProxyType

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from clubroom.common.qt.animation import Animation
from clubroom.common.qt.drawing import SEMIBOLD, clamp, pen, square, write
from clubroom.common.qt.look.theme import Theme
from clubroom.tictactoe.model.board import CELLS, Cell
from clubroom.tictactoe.model.coach import Advice
from clubroom.tictactoe.model.game import Game, Move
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
        self._moves_shown = 0
        # The moves whose marks are being stroked in, in the order of play.
        self._arriving: tuple[Move, ...] = ()
        self._strokes = Animation(self, theme, QEasingCurve.Type.Linear)
        self._strokes.finished.connect(self.settled)

    def show_game(self, game: Game, advice: Sequence[Advice]) -> None:
        """Show the game as it stands, with any hint, and stroke in the marks that are new."""
        self._arriving = game.moves[self._moves_shown :] if game is self._game else game.moves
        self._moves_shown = len(game.moves)
        self._game = game
        self.show_board(game.board, {move.cell: _highlight(move) for move in advice})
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
        """Add what vanishes, the cells' numbers, the cursor, and a faint mark under the mouse."""
        super().draw(painter)
        self._draw_vanishing(painter)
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

    def _draw_vanishing(self, painter: QPainter) -> None:
        """Fade out the marks that the arriving moves take off, and label the next to go."""
        theme = self._theme
        for index, move in enumerate(self._arriving):
            mark = move.before.turn
            if cell := move.before.next_to_vanish(mark):
                painter.setOpacity(1 - self._stroke_progress(index))
                draw_mark(painter, theme, mark, self.cell_box(cell), is_dashed=True)
        painter.setOpacity(1)
        cell = self._board.next_to_vanish(self._board.turn)
        if cell and not self._board.is_over:
            box = self.cell_box(cell)
            foot = box.adjusted(0, box.height() * 0.78, 0, 0)
            write(painter, foot, "goes next", theme.font(0.9, SEMIBOLD), theme.colours.text)

    def _mark_progress(self, cell: Cell) -> float:
        cells = [move.cell for move in self._arriving]
        return self._stroke_progress(cells.index(cell)) if cell in cells else 1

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
        cells = ", ".join(f"{cell} {self._contents_of(cell)}" for cell in CELLS)
        self.setAccessibleDescription(f"On cell {self._cursor}. {cells}.")

    def _contents_of(self, cell: Cell) -> str:
        mark = self._board[cell]
        if not mark:
            return "empty"
        return f"{mark} about to vanish" if cell == self._board.next_to_vanish(mark) else mark


def _highlight(advice: Advice) -> CellHighlight:
    text = wording.prospect(advice.prospect)
    if advice.moves:
        text += f" in {advice.moves}"
    return CellHighlight(PROSPECT_INKS[advice.prospect], text)
