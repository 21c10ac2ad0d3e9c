"""The base class and the painting helpers of widgets that draw themselves."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.qt.look.theme import Theme

_STAR_POINTS = 5
_STAR_INNER_RADIUS = 0.5  # As a fraction of the outer one.

BOLD = QFont.Weight.Bold
SEMIBOLD = QFont.Weight.DemiBold
# A multiple of the height of a line of text.
_MARKS_STROKE_WIDTH = 0.1


class DrawnWidget(QWidget):
    """A widget that paints itself in the theme's colours. A subclass supplies `draw`.

    `width` and `height` are its least size in ems, so that it zooms.
    """

    def __init__(self, theme: Theme, width: float, height: float) -> None:
        super().__init__()
        self._theme = theme
        self._least_size = (width, height)
        self.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.MinimumExpanding)
        theme.changed.connect(self.updateGeometry)

    def draw(self, painter: QPainter) -> None:
        """Paint the whole widget, with a painter that is open and antialiased."""
        raise NotImplementedError

    def set_least_size(self, width: float, height: float) -> None:
        """Change the least size, in ems."""
        self._least_size = (width, height)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width, height = self._least_size
        return QSize(round(width * self._theme.em), round(height * self._theme.em))

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)


def pen(colour: str, width: float) -> QPen:
    """Make a pen with round ends and corners."""
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def fill_rounded(painter: QPainter, box: QRectF, radius: float, colour: str) -> None:
    """Fill a box with rounded corners and no outline."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def fill_circle(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    fill_rounded(painter, square(centre, 2 * radius), radius, colour)


def write(painter: QPainter, box: QRectF, text: str, font: QFont, colour: str) -> None:
    """Centre text in a box, in smaller type if it would not fit across."""
    fitted = QFont(font)
    width = QFontMetricsF(font).horizontalAdvance(text)
    if width > box.width():
        fitted.setPixelSize(max(1, int(font.pixelSize() * box.width() / width)))
    painter.setFont(fitted)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def square(centre: QPointF, side: float) -> QRectF:
    """Return the square with this centre and length of side."""
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def star(centre: QPointF, radius: float) -> QPolygonF:
    """Return the outline of a five-pointed star."""
    corners = []
    for corner in range(2 * _STAR_POINTS):
        reach = radius * _STAR_INNER_RADIUS if corner % 2 else radius
        angle = corner * math.pi / _STAR_POINTS
        corners.append(centre + QPointF(math.sin(angle), -math.cos(angle)) * reach)
    return QPolygonF(corners)


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    """Return the value, or the nearer limit if it lies outside them."""
    return max(low, min(high, value))


def draw_mark(widget: QWidget, corners: Sequence[QPointF], box: QRectF, colour: str) -> None:
    """Draw an arrow or a tick, whose `corners` are fractions of the `box`.

    A style sheet would need image files, which ignore the theme.
    """
    points = [
        box.topLeft() + QPointF(corner.x() * box.width(), corner.y() * box.height())
        for corner in corners
    ]
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colour, widget.fontMetrics().height() * _MARKS_STROKE_WIDTH))
        painter.drawPolyline(points)
