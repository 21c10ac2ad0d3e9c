"""Drawing a score sheet, on screen or on paper."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from clubroom.common.qt.drawing import BOLD, SEMIBOLD, fill_rounded, pen, write
from clubroom.common.qt.look.colours import Colours
from clubroom.common.qt.look.typeface import typeface
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.views.sheet_table import Row, SheetTable

_LABEL_EMS = 7.6
_LEAST_COLUMN_EMS = 2.8
_LEAST_ROW_EMS = 1.38
# The names and the grand total take this many rows each.
_TALL = 1.3


@dataclass(frozen=True)
class Highlights:
    """Whose turn it is, what each box would score, the box in hand and the one last filled."""

    seat: int | None = None
    offers: Mapping[Box, int] = field(default_factory=dict)
    cursor: Box | None = None
    latest: tuple[int, Box] | None = None


def least_size(table: SheetTable) -> tuple[float, float]:
    """In ems."""
    rows = sum(map(len, table.sections())) - 1 + 2 * _TALL
    return _LABEL_EMS + _LEAST_COLUMN_EMS * len(table.columns), rows * _LEAST_ROW_EMS


class SheetPainter:
    """Lays one table out in one area (Y6)."""

    def __init__(self, table: SheetTable, area: QRectF, colours: Colours, em: float) -> None:
        self._table, self._area, self._colours, self._em = table, area, colours, em
        self._sections = table.sections()
        self._rows = [row for section in self._sections for row in section]
        self._pitch = area.height() / (len(self._rows) - 1 + 2 * _TALL)
        self._labels = max(_LABEL_EMS * em, area.width() / (len(table.columns) * 0.8 + 1.2))
        self._top, self._bottom = area.top(), area.bottom()

    def pin_names_and_totals(self, top: float, bottom: float) -> None:
        """To the edges of the part that is in view."""
        self._top, self._bottom = max(self._top, top), min(self._bottom, bottom)

    def cell(self, box: Box, seat: int) -> QRectF:
        return self._cell(next(i for i, row in enumerate(self._rows) if row.box is box), seat)

    def box_at(self, point: QPointF) -> Box | None:
        """Anywhere along a box's row counts."""
        if any(self._band(index).contains(point) for index in (-1, len(self._rows) - 1)):
            return None
        bands = ((row.box, self._band(index)) for index, row in enumerate(self._rows))
        return next((box for box, band in bands if band.contains(point)), None)

    def draw(self, painter: QPainter, highlights: Highlights, ruled: bool = False) -> None:
        colours, em, last = self._colours, self._em, len(self._rows) - 1
        between = QRectF(self._band(-1).bottomLeft(), self._band(last).topRight())
        for index, row in enumerate(self._rows):
            painter.setClipRect(self._area if index == last else between)
            if not row.box:
                painter.fillRect(self._band(index), QColor(colours.tint(colours.muted, 0.07)))
            self._draw_row(painter, index, row, highlights)
        painter.setClipping(False)
        painter.setPen(pen(colours.outline if ruled else colours.border, em / 18))
        edges = (self._band(index).bottom() for index in range(last - 1))
        inner = [y for y in edges if between.top() < y < between.bottom()]
        for y in (between.top(), *inner, between.bottom(), self._bottom):
            painter.drawLine(QLineF(between.left(), y, between.right(), y))
        for seat in range(len(self._table.columns)):
            whole = self._cell(-1, seat).united(self._cell(last, seat))
            if ruled:
                painter.setPen(pen(colours.outline, em / 18))
                painter.drawLine(QLineF(whole.topLeft(), whole.bottomLeft()))
            if seat == highlights.seat:
                painter.setPen(pen(colours.accent, em / 12))
                painter.drawRoundedRect(whole.adjusted(1, 1, -1, -1), em * 0.5, em * 0.5)
            self._draw_name(painter, seat, seat == highlights.seat)

    def _draw_name(self, painter: QPainter, seat: int, is_to_move: bool) -> None:
        cell, font, colours = self._cell(-1, seat), self._font(1, BOLD), self._colours
        if is_to_move:
            fill_rounded(painter, cell, self._em * 0.5, colours.accent)
        name = QFontMetricsF(font).elidedText(
            self._table.columns[seat].name, Qt.TextElideMode.ElideRight, cell.width() * 1.15
        )
        inside = cell.adjusted(self._em * 0.2, 0, -self._em * 0.2, 0)
        write(painter, inside, name, font, colours.surface if is_to_move else colours.text)

    def _draw_row(self, painter: QPainter, index: int, row: Row, highlights: Highlights) -> None:
        colours, is_total = self._colours, row is self._rows[-1]
        is_in_hand = row.box is not None and row.box is highlights.cursor
        ink = (
            colours.accent if is_in_hand else colours.text if row.box or is_total else colours.muted
        )
        weight = BOLD if is_total or is_in_hand else QFont.Weight.Normal
        painter.setFont(self._font(1.15 if is_total else 1, weight))
        painter.setPen(QColor(ink))
        label = self._band(index).adjusted(self._em * 0.4, 0, 0, 0)
        painter.drawText(label, Qt.AlignmentFlag.AlignVCenter, row.label)
        for seat, text in enumerate(row.cells):
            cell = self._cell(index, seat)
            inside = cell.adjusted(
                self._em * 0.35, self._em * 0.12, -self._em * 0.35, -self._em * 0.12
            )
            if seat == highlights.seat and row.box and row.box in highlights.offers:
                self._draw_offer(painter, inside, highlights.offers[row.box], is_in_hand)
                continue
            if highlights.latest == (seat, row.box):
                fill_rounded(painter, inside, self._em * 0.35, colours.tint(colours.highlight, 0.6))
            if row.progress:
                self._draw_progress(painter, inside, row.progress[seat])
            font = (
                self._font(1.25, BOLD)
                if is_total
                else self._font(1, SEMIBOLD if row.box else weight)
            )
            write(painter, inside, text, font, colours.text)

    def _draw_offer(self, painter: QPainter, cell: QRectF, points: int, is_in_hand: bool) -> None:
        """The plus sign tells an offer from a score without the help of colour."""
        colours = self._colours
        ink = colours.accent if points else colours.muted
        if points or is_in_hand:
            fill_rounded(painter, cell, self._em * 0.35, ink if is_in_hand else colours.tint(ink))
        font = self._font(1, BOLD if points else QFont.Weight.Normal)
        write(painter, cell, f"+{points}", font, colours.surface if is_in_hand else ink)

    def _draw_progress(self, painter: QPainter, cell: QRectF, progress: float) -> None:
        colours, radius = self._colours, self._em * 0.35
        fill_rounded(painter, cell, radius, colours.tint(colours.muted, 0.14))
        painter.save()
        painter.setClipRect(QRectF(cell.left(), cell.top(), cell.width() * progress, cell.height()))
        fill_rounded(painter, cell, radius, colours.tint(colours.good, 0.32))
        painter.restore()

    def _band(self, index: int) -> QRectF:
        """A whole row. That of the names is number −1."""
        height = self._pitch * (_TALL if index in (-1, len(self._rows) - 1) else 1)
        pinned = {-1: self._top, len(self._rows) - 1: self._bottom - height}
        top = pinned.get(index, self._area.top() + (_TALL + index) * self._pitch)
        return QRectF(self._area.left(), top, self._area.width(), height)

    def _cell(self, index: int, seat: int) -> QRectF:
        band = self._band(index)
        width = (band.width() - self._labels) / len(self._table.columns)
        return QRectF(band.left() + self._labels + seat * width, band.top(), width, band.height())

    def _font(self, scale: float, weight: QFont.Weight) -> QFont:
        return typeface(self._em * scale, weight)
