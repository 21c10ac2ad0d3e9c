"""A drop-down list, in Clubroom's own style."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox

from clubroom.common.qt.drawing import draw_mark

# These two are multiples of the height of a line of text.
_LEAST_CHOICE_WIDTH = 4
_ARROW_SIZE = 0.45
# How far the arrow starts from the right edge, in multiples of its size.
_ARROW_INSET = 2.2
# The corners of the arrow, as fractions of the box that it is drawn in.
_ARROW = (QPointF(0, 0.3), QPointF(0.5, 0.8), QPointF(1, 0.3))
_MOST_CHOICES_IN_VIEW = 20


class ChoiceInput(QComboBox):
    """A form's drop-down list. `options` gives the text that each label stands for."""

    def __init__(self, options: Mapping[str, str], name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(_MOST_CHOICES_IN_VIEW)
        self.offer(options)

    def typed(self) -> str:
        return str(self.currentData() or "")

    def fill(self, text: str) -> None:
        """Choose the option that stands for this text, or the first if none does."""
        self.setCurrentIndex(max(0, self.findData(text)))

    def offer(self, options: Mapping[str, str]) -> None:
        """Replace the options, with no signal. What was chosen stays so if it is still on offer."""
        chosen = self.typed()
        with QSignalBlocker(self):
            self.clear()
            for label, text in options.items():
                self.addItem(label, text)
            self.fill(chosen)

    def sizeHint(self) -> QSize:
        """Be as tall as a text field, which rounds the font's height where a list rounds it up."""
        excess = math.ceil(QFontMetricsF(self.font()).height()) - self.fontMetrics().height()
        return super().sizeHint() - QSize(0, excess)

    def minimumSizeHint(self) -> QSize:
        width = _LEAST_CHOICE_WIDTH * self.fontMetrics().height()
        return QSize(width, self.sizeHint().height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel, since scrolling a page must not change what is under the pointer."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        size = self.fontMetrics().height() * _ARROW_SIZE
        box = QRectF(self.width() - _ARROW_INSET * size, (self.height() - size) / 2, size, size)
        draw_mark(self, _ARROW, box, self.palette().placeholderText().color().name())
