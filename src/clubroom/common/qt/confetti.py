"""The burst of confetti that celebrates a win."""

import math
from random import Random

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.animation import Animation
from clubroom.common.qt.drawing import DrawnWidget, clamp, fill_rounded
from clubroom.common.qt.look.colours import BrightColour
from clubroom.common.qt.look.theme import Theme

_PIECES = 90
_FLIGHT_MILLISECONDS = 1600
# The last part of the flight, during which the pieces fade.
_FADING = 0.25
_MOST_DEGREES_OF_SPIN = 720
# These are fractions of the widget's width or height.
_START_X = 0.5
_START_Y = 0.28
_SHORTEST_THROW = 0.1
_LONGEST_THROW = 0.55
_FALL = 0.45
# How far the burst reaches up and down, beside how far it reaches sideways.
_FLATTENING = 0.6


class Confetti(DrawnWidget):
    """A burst of coloured paper, drawn over another widget. It lets every click through."""

    def __init__(self, theme: Theme, over: QWidget) -> None:
        super().__init__(theme, 0, 0)
        self._over = over
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._flight = Animation(self, theme, QEasingCurve.Type.Linear)
        self._flight.finished.connect(self.hide)

    def burst(self) -> None:
        """Throw the confetti. The widget hides itself when the pieces have faded."""
        self.setGeometry(self._over.rect())
        self.show()
        self.raise_()
        self._flight.play(_FLIGHT_MILLISECONDS)

    def draw(self, painter: QPainter) -> None:
        time = self._flight.progress
        thrown = 1 - (1 - time) ** 4  # Fast at first, and then slowed by the air.
        fallen = _FALL * time**2
        em = self._theme.em
        piece = QRectF(-em * 0.3, -em * 0.15, em * 0.6, em * 0.3)
        painter.setOpacity(clamp((1 - time) / _FADING))
        random = Random(0)  # The same pieces in every frame.
        for _ in range(_PIECES):
            angle = random.uniform(0, math.tau)
            distance = random.uniform(_SHORTEST_THROW, _LONGEST_THROW) * thrown
            x = _START_X + math.cos(angle) * distance
            y = _START_Y + math.sin(angle) * distance * _FLATTENING + fallen
            painter.resetTransform()
            painter.translate(self.width() * x, self.height() * y)
            painter.rotate(random.uniform(-_MOST_DEGREES_OF_SPIN, _MOST_DEGREES_OF_SPIN) * time)
            fill_rounded(painter, piece, 1, random.choice(list(BrightColour)))
