"""Drawing a board, at any size."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from clubroom.common.qt.drawing import BOLD, DrawnWidget, clamp, fill_rounded, pen, square, write
from clubroom.common.qt.look.theme import Theme
from clubroom.tictactoe.model.board import CELLS, Board, Cell, Mark
from clubroom.tictactoe.views.cursor import place


class Note(NamedTuple):
    """Singles a cell out with a colour, and with a word or else a frame."""

    ink: str
    text: str = ""


class BoardPicture(DrawnWidget):
    """A position, its winning line, and notes on some of its cells."""

    def __init__(self, theme: Theme, size: float) -> None:
        super().__init__(theme, size, size)
        self._board = Board()
        self._notes: Mapping[Cell, Note] = {}

    def show_board(self, board: Board, notes: Mapping[Cell, Note]) -> None:
        self._board, self._notes = board, notes
        self.update()

    def cell_box(self, cell: Cell) -> QRectF:
        pitch = min(self.width(), self.height()) / 3
        row, column = place(cell)
        centre = QRectF(self.rect()).center() + QPointF(column - 1, row - 1) * pitch
        return square(centre, pitch * 0.93)

    def draw(self, painter: QPainter) -> None:
        for cell in CELLS:
            self._draw_cell(painter, cell)
        lines, drawn = self._board.winning_lines, self._line_progress()
        for first, _, last in lines if drawn else ():
            self._draw_line(painter, first, last, drawn)
        for cell in CELLS:
            if (mark := self._board[cell]) and (progress := self._mark_progress(cell)):
                is_bystander = lines and not any(cell in line for line in lines)
                painter.setOpacity(1 - 0.45 * drawn if is_bystander else 1)
                draw_mark(painter, self._theme, mark, self.cell_box(cell), progress)
        painter.setOpacity(1)

    def _mark_progress(self, cell: Cell) -> float:
        """How much of a cell's mark has been stroked in."""
        return 1

    def _line_progress(self) -> float:
        return 1

    def _draw_cell(self, painter: QPainter, cell: Cell) -> None:
        colours, box, note = self._theme.colours, self.cell_box(cell), self._notes.get(cell)
        ink = getattr(colours, note.ink) if note else colours.muted
        fill_rounded(painter, box, box.width() * 0.14, colours.tint(ink, 0.13 if note else 0.09))
        if note and not note.text:
            painter.setPen(pen(ink, self._theme.em * 0.14))
            painter.drawRoundedRect(box, box.width() * 0.14, box.width() * 0.14)
        elif note:
            scale = box.width() * 0.24 / self._theme.em
            write(painter, box, note.text, self._theme.font(max(0.9, scale), BOLD), ink)

    def _draw_line(self, painter: QPainter, first: Cell, last: Cell, drawn: float) -> None:
        """Under the marks, like a highlighter: over them it would hide half of each X."""
        through = QLineF(self.cell_box(first).center(), self.cell_box(last).center())
        painter.setPen(pen(self._theme.colours.highlight, self.cell_box(first).width() * 0.36))
        painter.drawLine(through.pointAt(-0.1), through.pointAt(-0.1 + 1.2 * drawn))


def ink_of(mark: Mark) -> str:
    return "accent" if mark is Mark.X else "warm"


def draw_mark(
    painter: QPainter, theme: Theme, mark: Mark, cell: QRectF, progress: float = 1
) -> None:
    """Draw as a hand would: X in two strokes, and O in one."""
    painter.setPen(pen(getattr(theme.colours, ink_of(mark)), cell.width() * 0.115))
    if mark is Mark.O:
        painter.drawArc(square(cell.center(), cell.width() * 0.52), 90 * 16, round(progress * 5760))
        return
    box = square(cell.center(), cell.width() * 0.46)
    strokes = QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())
    cross = QPainterPath()  # One path, so that a faded X is no darker where it crosses.
    for index, stroke in enumerate(strokes):
        if part := clamp(2 * progress - index):
            cross.moveTo(stroke.p1())
            cross.lineTo(stroke.pointAt(part))
    painter.drawPath(cross)
