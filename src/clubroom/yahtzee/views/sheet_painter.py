"""The drawing of a score sheet, on screen or on paper. Sizes are in ems, to follow the text's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from clubroom.common.qt.drawing import BOLD, SEMIBOLD, fill_rounded, pen, write
from clubroom.common.qt.look.colours import Colours
from clubroom.common.qt.look.typeface import typeface
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.views.sheet_table import SheetRow, SheetTable

_LEAST_LABEL_EMS = 7.6
_LEAST_COLUMN_EMS = 2.8
_LEAST_ROW_EMS = 1.27
_CELL_CORNER_EMS = 0.35
_COLUMN_CORNER_EMS = 0.5
# The height of the row of names, and of the grand total, in ordinary rows.
_TALL_ROW = 1.3
# The index of the row of names, which is above the table's first row.
_NAMES_ROW = -1
_NORMAL = QFont.Weight.Normal


class Cell(NamedTuple):
    """A place on the sheet: a box's row, in the player's column with this index."""

    box: Box
    column: int


@dataclass(frozen=True)
class Highlights:
    """The marks on a sheet that is being played on. By default there are none."""

    # The column of the player whose turn it is.
    current_column: int | None = None
    # What the dice would score in each box that may take them.
    offers: Mapping[Box, int] = field(default_factory=dict)
    # The box that the mouse, the arrow keys or a computer is pointing at.
    cursor: Box | None = None
    last_filled: Cell | None = None
    # The box that a hint says to score in, or that the dice which it says to hold are meant for.
    hinted: Box | None = None
    aimed_at: Box | None = None


class SizeInEms(NamedTuple):
    """A width and a height, as multiples of the text's size."""

    width: float
    height: float


def least_size(table: SheetTable) -> SizeInEms:
    """Return the least size at which a table can be read."""
    return SizeInEms(
        width=_LEAST_LABEL_EMS + _LEAST_COLUMN_EMS * len(table.columns),
        height=_height_in_rows(len(table.rows())) * _LEAST_ROW_EMS,
    )


def _height_in_rows(row_count: int) -> float:
    """Count the ordinary rows, and a tall one each for the names and the grand total."""
    return row_count - 1 + 2 * _TALL_ROW


class SheetPainter:
    """The layout of one score sheet in one area, which can draw it and find its cells (Y6)."""

    def __init__(self, table: SheetTable, area: QRectF, colours: Colours, em: float) -> None:
        self._table = table
        self._area = area
        self._colours = colours
        self._em = em
        self._rows = table.rows()
        self._total_row = len(self._rows) - 1
        self._row_height = area.height() / _height_in_rows(len(self._rows))
        # The fewer the players, the greater the labels' share of the width.
        labels_share = area.width() / (len(table.columns) * 0.8 + 1.2)
        self._labels_width = max(_LEAST_LABEL_EMS * em, labels_share)
        self._top = area.top()
        self._bottom = area.bottom()

    def pin_names_and_totals(self, top: float, bottom: float) -> None:
        """Keep the names and the grand totals at the edges of the part that is in view."""
        self._top = max(self._top, top)
        self._bottom = min(self._bottom, bottom)

    def cell(self, box: Box, column: int) -> QRectF:
        """Return the rectangle of a box in one player's column."""
        index = next(index for index, row in enumerate(self._rows) if row.box is box)
        return self._cell_area(index, column)

    def box_at(self, point: QPointF) -> Box | None:
        """Return the box whose row holds this point, if that row has one."""
        row = self.row_at(point)
        return row.box if row else None

    def row_at(self, point: QPointF) -> SheetRow | None:
        """Return the row that holds this point, unless a pinned row covers it there."""
        for index in (_NAMES_ROW, self._total_row):
            if self._row_area(index).contains(point):
                return None
        for index, row in enumerate(self._rows):
            if self._row_area(index).contains(point):
                return row
        return None

    def draw(self, painter: QPainter, highlights: Highlights, ruled: bool = False) -> None:
        """Draw the sheet. `ruled` is for paper: darker lines, and lines between the players."""
        # The part between the pinned rows, in which the other rows scroll.
        body = QRectF(
            self._row_area(_NAMES_ROW).bottomLeft(), self._row_area(self._total_row).topRight()
        )
        for index, row in enumerate(self._rows):
            painter.setClipRect(self._area if index == self._total_row else body)
            self._draw_label(painter, index, row, highlights)
            for column in range(len(row.cells)):
                self._draw_cell(painter, index, column, highlights)
        painter.setClipping(False)
        self._draw_row_lines(painter, body, ruled)
        for column in range(len(self._table.columns)):
            is_current = column == highlights.current_column
            self._draw_column_edges(painter, column, is_current, ruled)
            self._draw_name(painter, column, is_current)

    def _draw_row_lines(self, painter: QPainter, body: QRectF, ruled: bool) -> None:
        colour = self._colours.outline if ruled else self._colours.border
        painter.setPen(pen(colour, self._em / 18))
        bottoms = [self._row_area(index).bottom() for index in range(self._total_row - 1)]
        in_view = [y for y in bottoms if body.top() < y < body.bottom()]
        for y in (body.top(), *in_view, body.bottom(), self._bottom):
            painter.drawLine(QLineF(body.left(), y, body.right(), y))

    def _draw_column_edges(
        self, painter: QPainter, column: int, is_current: bool, ruled: bool
    ) -> None:
        area = self._cell_area(_NAMES_ROW, column).united(self._cell_area(self._total_row, column))
        if ruled:
            painter.setPen(pen(self._colours.outline, self._em / 18))
            painter.drawLine(QLineF(area.topLeft(), area.bottomLeft()))
        if is_current:
            radius = self._em * _COLUMN_CORNER_EMS
            painter.setPen(pen(self._colours.accent, self._em / 12))
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), radius, radius)

    def _draw_name(self, painter: QPainter, column: int, is_current: bool) -> None:
        area = self._cell_area(_NAMES_ROW, column)
        font = self._font(BOLD)
        ink = self._colours.text
        if is_current:
            fill_rounded(painter, area, self._em * _COLUMN_CORNER_EMS, self._colours.accent)
            ink = self._colours.surface
        # A name may be a little too wide, since `write` shrinks text to fit.
        name = QFontMetricsF(font).elidedText(
            self._table.columns[column].name, Qt.TextElideMode.ElideRight, area.width() * 1.15
        )
        write(painter, area.adjusted(self._em * 0.2, 0, -self._em * 0.2, 0), name, font, ink)

    def _draw_label(
        self, painter: QPainter, index: int, row: SheetRow, highlights: Highlights
    ) -> None:
        """Draw a row's label, and the shading behind a row of sums."""
        colours = self._colours
        area = self._row_area(index)
        if not row.box:
            painter.fillRect(area, QColor(colours.tint(colours.muted, 0.07)))
        if index == self._total_row:
            font, ink = self._font(BOLD, scale=1.15), colours.text
        elif not row.box:
            font, ink = self._font(_NORMAL), colours.muted
        elif row.box is highlights.cursor:
            font, ink = self._font(BOLD), colours.accent
        else:
            font, ink = self._font(_NORMAL), colours.text
        painter.setFont(font)
        painter.setPen(QColor(ink))
        indented = area.adjusted(self._em * 0.4, 0, 0, 0)
        painter.drawText(indented, Qt.AlignmentFlag.AlignVCenter, row.label)

    def _draw_cell(
        self, painter: QPainter, index: int, column: int, highlights: Highlights
    ) -> None:
        row = self._rows[index]
        colours = self._colours
        across, down = self._em * 0.35, self._em * 0.12
        area = self._cell_area(index, column).adjusted(across, down, -across, -down)
        if row.box and column == highlights.current_column and row.box in highlights.offers:
            points = highlights.offers[row.box]
            self._draw_offer(painter, area, points, has_cursor=row.box is highlights.cursor)
            if row.box in (highlights.hinted, highlights.aimed_at):
                self._draw_hint_mark(painter, area, is_aim=row.box is highlights.aimed_at)
            return
        if row.box and highlights.last_filled == Cell(row.box, column):
            self._fill_cell(painter, area, colours.tint(colours.highlight, 0.6))
        if row.progress:
            self._draw_progress(painter, area, row.progress[column])
        if index == self._total_row:
            font = self._font(BOLD, scale=1.25)
        else:
            font = self._font(SEMIBOLD if row.box else _NORMAL)
        write(painter, area, row.cells[column], font, colours.text)

    def _draw_offer(self, painter: QPainter, area: QRectF, points: int, has_cursor: bool) -> None:
        """Draw what an open box would score. A plus sign tells it from a score without colour."""
        ink = self._colours.accent if points else self._colours.muted
        if has_cursor:
            self._fill_cell(painter, area, ink)
            ink = self._colours.surface
        elif points:
            self._fill_cell(painter, area, self._colours.tint(ink))
        write(painter, area, f"+{points}", self._font(BOLD if points else _NORMAL), ink)

    def _draw_hint_mark(self, painter: QPainter, area: QRectF, is_aim: bool) -> None:
        """Ring a cell: with dashes if it is only something to aim for."""
        ring = pen(self._colours.cool, self._em / 6)
        if is_aim:
            ring.setDashPattern([2, 2.5])
        painter.setPen(ring)
        radius = self._em * _CELL_CORNER_EMS
        painter.drawRoundedRect(area, radius, radius)

    def _draw_progress(self, painter: QPainter, area: QRectF, progress: float) -> None:
        colours = self._colours
        self._fill_cell(painter, area, colours.tint(colours.muted, 0.14))
        painter.save()
        painter.setClipRect(QRectF(area.left(), area.top(), area.width() * progress, area.height()))
        self._fill_cell(painter, area, colours.tint(colours.good, 0.32))
        painter.restore()

    def _fill_cell(self, painter: QPainter, area: QRectF, colour: str) -> None:
        fill_rounded(painter, area, self._em * _CELL_CORNER_EMS, colour)

    def _row_area(self, index: int) -> QRectF:
        if index == _NAMES_ROW:
            height = self._row_height * _TALL_ROW
            top = self._top
        elif index == self._total_row:
            height = self._row_height * _TALL_ROW
            top = self._bottom - height
        else:
            height = self._row_height
            top = self._area.top() + (_TALL_ROW + index) * self._row_height
        return QRectF(self._area.left(), top, self._area.width(), height)

    def _cell_area(self, index: int, column: int) -> QRectF:
        row = self._row_area(index)
        width = (row.width() - self._labels_width) / len(self._table.columns)
        left = row.left() + self._labels_width + column * width
        return QRectF(left, row.top(), width, row.height())

    def _font(self, weight: QFont.Weight, scale: float = 1) -> QFont:
        return typeface(self._em * scale, weight)
