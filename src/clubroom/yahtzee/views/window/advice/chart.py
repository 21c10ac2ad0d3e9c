"""The line chart of a review."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from clubroom.common.qt.drawing import DrawnWidget, fill_circle, pen, write
from clubroom.common.qt.look.theme import Theme

_MOST_LABELS = 12
# Both ends of the vertical scale are multiples of this.
_SCALE_STEP = 10


class LineChart(DrawnWidget):
    """A chart that joins some values at even steps, which are numbered from `first_number`."""

    def __init__(self, theme: Theme, name: str, values: Sequence[float], first_number: int) -> None:
        super().__init__(theme, 18, 9)
        self._values = values
        self._first_number = first_number
        # Taking 1 off keeps the ends apart when all the values are the same round number.
        self._lowest = math.floor((min(values) - 1) / _SCALE_STEP) * _SCALE_STEP
        self._highest = math.ceil(max(values) / _SCALE_STEP) * _SCALE_STEP
        self.setAccessibleName(name)
        self.setAccessibleDescription(", ".join(f"{value:.0f}" for value in values))

    def draw(self, painter: QPainter) -> None:
        em = self._theme.em
        plot = QRectF(self.rect()).adjusted(2.8 * em, em, -em, -1.8 * em)
        self._draw_scale(painter, plot)
        self._draw_values(painter, plot)

    def _draw_scale(self, painter: QPainter, plot: QRectF) -> None:
        em = self._theme.em
        for value in (self._lowest, (self._lowest + self._highest) / 2, self._highest):
            y = self._y_of(value, plot)
            painter.setPen(pen(self._theme.colours.border, 1))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            self._write_label(painter, QRectF(0, y - em, 2.4 * em, 2 * em), f"{value:.0f}")

    def _draw_values(self, painter: QPainter, plot: QRectF) -> None:
        em = self._theme.em
        accent = self._theme.colours.accent
        step = plot.width() / max(1, len(self._values) - 1)
        points = [
            QPointF(plot.left() + index * step, self._y_of(value, plot))
            for index, value in enumerate(self._values)
        ]
        painter.setPen(pen(accent, em / 7))
        painter.drawPolyline(points)
        points_per_label = 1 + len(points) // _MOST_LABELS
        for index, point in enumerate(points):
            fill_circle(painter, point, em / 5, accent)
            if index % points_per_label == 0:
                area = QRectF(point.x() - em, plot.bottom() + em / 3, 2 * em, 1.4 * em)
                self._write_label(painter, area, str(self._first_number + index))

    def _write_label(self, painter: QPainter, area: QRectF, text: str) -> None:
        write(painter, area, text, self._theme.font(0.85), self._theme.colours.muted)

    def _y_of(self, value: float, plot: QRectF) -> float:
        height = plot.height() * (value - self._lowest) / (self._highest - self._lowest)
        return plot.bottom() - height
