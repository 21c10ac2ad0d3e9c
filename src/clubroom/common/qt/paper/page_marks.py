"""What is to be drawn on one page of a report."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from clubroom.common.qt.paper.lettering import POINT, PrintFont

_INK = "#16181D"
_FOOTER_INK = "#555B66"
_RULE_INK = "#9A9EA8"
_RULE_WIDTH = 0.5 * POINT
_TICK_WIDTH = 1.2 * POINT
_FOOTER_POINTS = 8.5
# How far the footer's baseline is below the bottom margin.
_FOOTER_DROP = 16 * POINT
# The corners of a tick box and of its tick, in points from the box's centre.
_BOX = (QPointF(-5, -5), QPointF(5, -5), QPointF(5, 5), QPointF(-5, 5), QPointF(-5, -5))
_TICK = (QPointF(-3, 0), QPointF(-0.75, 2.75), QPointF(3.5, -3))


class _PlacedText(NamedTuple):
    """One line of text, with the place on the page at which its baseline starts."""

    text: str
    font: PrintFont
    left: float
    baseline: float


class PageMarks:
    """The text, rules and ticks on one page of a report, gathered to be drawn later.

    Nothing can be drawn until every page is set, because a footer says how many pages there are.
    """

    def __init__(self) -> None:
        self._texts: list[_PlacedText] = []
        self._rules: list[QLineF] = []
        self._ticks: list[QLineF] = []

    def add_text(self, text: str, font: PrintFont, left: float, baseline: float) -> None:
        self._texts.append(_PlacedText(text, font, left, baseline))

    def add_rule(self, line: QLineF) -> None:
        self._rules.append(line)

    def add_tick_box(self, centre: QPointF, *, is_ticked: bool) -> None:
        self._rules += _lines_through(_BOX, centre)
        if is_ticked:
            self._ticks += _lines_through(_TICK, centre)

    def draw(self, footer: str, area: QRectF, painter: QPainter) -> None:
        """Draw the page, with a footer under the right-hand end of `area`."""
        painter.setPen(QPen(QColor(_RULE_INK), _RULE_WIDTH))
        painter.drawLines(self._rules)
        painter.setPen(QPen(QColor(_INK), _TICK_WIDTH, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines(self._ticks)
        for text, font, left, baseline in self._texts:
            painter.setFont(font.font)
            painter.drawText(QPointF(left, baseline), text)
        footer_font = PrintFont(_FOOTER_POINTS)
        painter.setFont(footer_font.font)
        painter.setPen(QColor(_FOOTER_INK))
        offset = QPointF(-footer_font.width_of(footer), _FOOTER_DROP)
        painter.drawText(area.bottomRight() + offset, footer)


def _lines_through(corners: tuple[QPointF, ...], centre: QPointF) -> list[QLineF]:
    points = [centre + corner * POINT for corner in corners]
    return [QLineF(start, end) for start, end in pairwise(points)]
