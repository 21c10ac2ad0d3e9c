"""A line chart."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from clubroom.common.qt.drawing import DrawnWidget, fill_circle, pen, write
from clubroom.common.qt.look.theme import Theme

_MOST_LABELS = 12


class Chart(DrawnWidget):
    """Values at even steps, numbered from `first`."""

    def __init__(self, theme: Theme, name: str, values: Sequence[float], first: int) -> None:
        super().__init__(theme, 18, 9)
        self._values = values
        self._first = first
        self.setAccessibleName(name)
        self.setAccessibleDescription(", ".join(f"{each:.0f}" for each in values))

    def draw(self, painter: QPainter) -> None:
        em, colours, values = self._theme.em, self._theme.colours, self._values
        area, font = (
            QRectF(self.rect()).adjusted(2.8 * em, em, -em, -1.8 * em),
            self._theme.font(0.85),
        )
        low, high = (min(values) - 1) // 10 * 10, -(-max(values) // 10) * 10

        def y_of(value: float) -> float:
            return area.bottom() - area.height() * (value - low) / (high - low)

        for level in (low, (low + high) / 2, high):
            painter.setPen(pen(colours.border, 1))
            painter.drawLine(QLineF(area.left(), y_of(level), area.right(), y_of(level)))
            write(
                painter,
                QRectF(0, y_of(level) - em, 2.4 * em, 2 * em),
                f"{level:.0f}",
                font,
                colours.muted,
            )
        step = area.width() / max(1, len(values) - 1)
        points = [QPointF(area.left() + n * step, y_of(each)) for n, each in enumerate(values)]
        painter.setPen(pen(colours.accent, em / 7))
        painter.drawPolyline(points)
        for number, point in enumerate(points):
            fill_circle(painter, point, em / 5, colours.accent)
            if number % (1 + len(values) // _MOST_LABELS) == 0:
                box = QRectF(point.x() - em, area.bottom() + em / 3, 2 * em, 1.4 * em)
                write(painter, box, str(number + self._first), font, colours.muted)
