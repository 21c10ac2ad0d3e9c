"""Drawing a board, at any size."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from clubroom.common.qt.drawing import BOLD, DrawnWidget, clamp, fill_rounded, pen, square, write
from clubroom.common.qt.look.theme import Theme
from clubroom.tictactoe.model.board import CELLS, Board, Cell, Line, Mark
from clubroom.tictactoe.views.cursor import place_of

# The radius of a cell's corners, as a share of its width.
CORNER_RADIUS = 0.14
# How much the marks outside a winning line fade.
_FADING = 0.45
# How far the winning line runs on past its end cells' centres, as a share of its length.
_LINE_OVERSHOOT = 0.1
# The width of a mark's stroke, as a share of its cell's.
_STROKE = 0.115
# A mark that is about to vanish has a thinner stroke, in dashes. These are in that stroke's widths.
_THIN_STROKE = 0.055
_DASH_AND_GAP = (1.0, 1.7)
_QT_UNITS_PER_DEGREE = 16


class CellHighlight(NamedTuple):
    """The look of a cell that is singled out: a colour of the theme, and a word or else a frame."""

    ink: str
    text: str = ""


class BoardPicture(DrawnWidget):
    """A drawing of a board, with its winning line and any highlighted cells. It takes no input.

    A mark that its side gives up next is dashed. A subclass animates the drawing by overriding
    `_mark_progress` and `_line_progress`.
    """

    def __init__(self, theme: Theme, size: float) -> None:
        super().__init__(theme, size, size)
        self._board = Board()
        self._highlights: Mapping[Cell, CellHighlight] = {}

    def show_board(self, board: Board, highlights: Mapping[Cell, CellHighlight]) -> None:
        self._board = board
        self._highlights = highlights
        self.update()

    def cell_box(self, cell: Cell) -> QRectF:
        """Find where a cell is drawn. The board is the largest square that fits the widget."""
        pitch = min(self.width(), self.height()) / 3
        place = place_of(cell)
        centre = QRectF(self.rect()).center() + QPointF(place.column - 1, place.row - 1) * pitch
        return square(centre, pitch * 0.93)

    def draw(self, painter: QPainter) -> None:
        for cell in CELLS:
            self._draw_cell(painter, cell)
        lines = self._board.winning_lines
        line_progress = self._line_progress()
        if line_progress:
            for line in lines:
                self._draw_line(painter, line, line_progress)
        for cell in CELLS:
            mark = self._board[cell]
            progress = self._mark_progress(cell)
            if not mark or not progress:
                continue
            is_faded = bool(lines) and not any(cell in line for line in lines)
            painter.setOpacity(1 - _FADING * line_progress if is_faded else 1)
            is_dashed = not self._board.is_over and cell == self._board.next_to_vanish(mark)
            box = self.cell_box(cell)
            draw_mark(painter, self._theme, mark, box, progress, is_dashed=is_dashed)
        painter.setOpacity(1)

    def _mark_progress(self, cell: Cell) -> float:
        """Tell how much of a cell's mark has been stroked in, from 0 to 1."""
        return 1

    def _line_progress(self) -> float:
        """Tell how much of the winning line has been stroked in, from 0 to 1."""
        return 1

    def _draw_cell(self, painter: QPainter, cell: Cell) -> None:
        colours = self._theme.colours
        box = self.cell_box(cell)
        radius = box.width() * CORNER_RADIUS
        highlight = self._highlights.get(cell)
        if not highlight:
            fill_rounded(painter, box, radius, colours.tint(colours.muted, 0.09))
            return
        ink = getattr(colours, highlight.ink)
        fill_rounded(painter, box, radius, colours.tint(ink, 0.13))
        if highlight.text:
            scale = box.width() * 0.24 / self._theme.em
            write(painter, box, highlight.text, self._theme.font(max(0.9, scale), BOLD), ink)
        else:
            painter.setPen(pen(ink, self._theme.em * 0.14))
            painter.drawRoundedRect(box, radius, radius)

    def _draw_line(self, painter: QPainter, line: Line, progress: float) -> None:
        """Draw a winning line under the marks. Over them it would hide half of each X."""
        first, _, last = line
        through = QLineF(self.cell_box(first).center(), self.cell_box(last).center())
        painter.setPen(pen(self._theme.colours.highlight, self.cell_box(first).width() * 0.36))
        start = -_LINE_OVERSHOOT
        end = start + (1 + 2 * _LINE_OVERSHOOT) * progress
        painter.drawLine(through.pointAt(start), through.pointAt(end))


def ink_of(mark: Mark) -> str:
    """Name the theme's colour for a mark."""
    return "accent" if mark is Mark.X else "warm"


def draw_mark(
    painter: QPainter,
    theme: Theme,
    mark: Mark,
    cell: QRectF,
    progress: float = 1,
    *,
    is_dashed: bool = False,
) -> None:
    """Draw a mark, or its first part, as a hand would: X in two strokes, and O in one."""
    width = cell.width() * (_THIN_STROKE if is_dashed else _STROKE)
    mark_pen = pen(getattr(theme.colours, ink_of(mark)), width)
    if is_dashed:
        mark_pen.setDashPattern(_DASH_AND_GAP)
    painter.setPen(mark_pen)
    if mark is Mark.O:
        top = 90 * _QT_UNITS_PER_DEGREE
        sweep = round(progress * 360 * _QT_UNITS_PER_DEGREE)
        painter.drawArc(square(cell.center(), cell.width() * 0.52), top, sweep)
        return
    box = square(cell.center(), cell.width() * 0.46)
    strokes = QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())
    cross = QPainterPath()  # One path, so that a faded X is no darker where it crosses.
    for index, stroke in enumerate(strokes):
        if part := clamp(2 * progress - index):
            cross.moveTo(stroke.p1())
            cross.lineTo(stroke.pointAt(part))
    painter.drawPath(cross)
