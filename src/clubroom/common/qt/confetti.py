"""A small celebration."""

import math
from random import Random

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.drawing import Animation, DrawnWidget, clamp, fill_rounded
from clubroom.common.qt.look.colours import BrightColour
from clubroom.common.qt.look.theme import Theme

_PIECES = 90


class Confetti(DrawnWidget):
    """Bursts over another widget, and lets every click through."""

    def __init__(self, theme: Theme, over: QWidget) -> None:
        super().__init__(theme, 0, 0)
        self._over = over
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._flight = Animation(self, theme, QEasingCurve.Type.Linear)
        self._flight.finished.connect(self.hide)

    def burst(self) -> None:
        self.setGeometry(self._over.rect())
        self.show()
        self.raise_()
        self._flight.play(1600)

    def draw(self, painter: QPainter) -> None:
        time, em = self._flight.progress, self._theme.em
        thrown = 1 - (1 - time) ** 4
        painter.setOpacity(clamp(4 * (1 - time)))
        random = Random(0)  # The same pieces in every frame.
        for _ in range(_PIECES):
            angle, reach = random.uniform(0, math.tau), random.uniform(0.1, 0.55)
            painter.resetTransform()
            painter.translate(
                self.width() * (0.5 + math.cos(angle) * reach * thrown),
                self.height() * (0.28 + math.sin(angle) * reach * thrown * 0.6 + 0.45 * time**2),
            )
            painter.rotate(random.uniform(-720, 720) * time)
            piece = QRectF(-em * 0.3, -em * 0.15, em * 0.6, em * 0.3)
            fill_rounded(painter, piece, 1, random.choice(list(BrightColour)))
