"""What drawn widgets are made from."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.qt.look.theme import Theme

BOLD = QFont.Weight.Bold
SEMIBOLD = QFont.Weight.DemiBold


class DrawnWidget(QWidget):
    """A widget that draws itself from the theme. Its least size is in ems, so that it zooms."""

    def __init__(self, theme: Theme, width: float, height: float) -> None:
        super().__init__()
        self._theme = theme
        self._least_size = (width, height)
        self.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.MinimumExpanding)
        theme.changed.connect(self.updateGeometry)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def set_least_size(self, width: float, height: float) -> None:
        self._least_size = (width, height)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width, height = self._least_size
        return QSize(round(width * self._theme.em), round(height * self._theme.em))

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)


class Animation(QVariantAnimation):
    """Repaints a widget while `progress` runs from 0 to 1. With animation off, it stays at 1."""

    def __init__(
        self, widget: QWidget, theme: Theme, easing: QEasingCurve.Type = QEasingCurve.Type.OutCubic
    ) -> None:
        super().__init__(widget)
        self._widget = widget
        self._theme = theme
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(easing)
        self.valueChanged.connect(self._repaint)

    @property
    def is_running(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    @property
    def progress(self) -> float:
        return float(self.currentValue()) if self.is_running else 1.0

    def play(self, milliseconds: int) -> None:
        """Start afresh. `finished` follows, at once if animation is off."""
        self.stop()
        self.setDuration(milliseconds if self._theme.preferences.animation else 0)
        self.start()
        self._repaint()

    def _repaint(self) -> None:
        self._widget.update()


def pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def fill_rounded(painter: QPainter, box: QRectF, radius: float, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def fill_circle(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    fill_rounded(painter, square(centre, 2 * radius), radius, colour)


def write(painter: QPainter, box: QRectF, text: str, font: QFont, colour: str) -> None:
    """Centre text in a box, in smaller type if it would not fit across."""
    fitted = QFont(font)
    if (width := QFontMetricsF(font).horizontalAdvance(text)) > box.width():
        fitted.setPixelSize(max(1, int(font.pixelSize() * box.width() / width)))
    painter.setFont(fitted)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))
