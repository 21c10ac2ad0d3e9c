"""Drawn stars."""

from PySide6.QtCore import QEasingCurve, QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from clubroom.common.qt.animation import Animation
from clubroom.common.qt.drawing import DrawnWidget, clamp, pen, star
from clubroom.common.qt.look.colours import BrightColour
from clubroom.common.qt.look.theme import Theme
from clubroom.guess.model.stars import MOST_STARS

_POP_MS = 900


class StarRow(DrawnWidget):
    """A row of three stars, each `size` ems tall. Those earned are filled, and the rest hollow."""

    def __init__(self, theme: Theme, name: str, size: float) -> None:
        super().__init__(theme, MOST_STARS * size, size)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(name)
        self._filled = 0
        self._pop = Animation(self, theme, QEasingCurve.Type.Linear)

    def show_stars(self, filled: int) -> None:
        """Fill this many of the stars."""
        self._filled = filled
        self.setAccessibleDescription(f"{filled} of {MOST_STARS}")
        self.update()

    def pop(self) -> None:
        """Have the filled stars spring into place, one after another."""
        self._pop.play(_POP_MS)

    def draw(self, painter: QPainter) -> None:
        colours = self._theme.colours
        cell = self.width() / MOST_STARS
        radius = self.height() * 0.44
        spring = QEasingCurve(QEasingCurve.Type.OutBack)
        for index in range(MOST_STARS):
            centre = QPointF((index + 0.5) * cell, self.height() * 0.54)
            painter.setPen(pen(colours.outline, max(1, radius * 0.06)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(star(centre, radius))
            grown = clamp(self._pop.progress * MOST_STARS - index)
            if index < self._filled and grown:
                painter.setPen(pen(BrightColour.ORANGE, radius * 0.13))
                painter.setBrush(QColor(BrightColour.YELLOW))
                painter.drawPolygon(star(centre, radius * spring.valueForProgress(grown)))
