"""The controls of a form. Each gives and takes text, as a command's option or a cell would."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, QStringListModel, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QListView,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from clubroom.common.qt.drawing import pen
from clubroom.common.qt.widgets import TextField

# These are multiples of the height of a line of text.
_LINE_INPUT_WIDTH = 6
_LEAST_CHOICE_WIDTH = 4
_ARROW_SIZE = 0.45
_STROKE_WIDTH = 0.1
# How far the arrow starts from the right edge, in multiples of its size.
_ARROW_INSET = 2.2
_MOST_CHOICES_IN_VIEW = 20
# The corners of each drawn mark, as fractions of the box that it is drawn in.
_ARROW = (QPointF(0, 0.3), QPointF(0.5, 0.8), QPointF(1, 0.3))
_TICK = (QPointF(0.27, 0.52), QPointF(0.44, 0.69), QPointF(0.74, 0.33))


class FormInput(Protocol):
    """A widget that a `Form` can use for a field, because its value can be had and set as text."""

    def typed(self) -> str:
        """Return the value as text, which is empty for a blank."""

    def fill(self, text: str) -> None:
        """Show the value that this text stands for."""


class LineInput(TextField):
    """A form's input for one line of text, which can offer suggestions as it is typed.

    `hint` shows while it is empty.
    """

    def __init__(self, hint: str = "", suggestions: Iterable[str] = ()) -> None:
        super().__init__(name="")
        self.setPlaceholderText(hint)
        self.suggest(suggestions)

    def typed(self) -> str:
        return self.text()

    def fill(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)

    def suggest(self, suggestions: Iterable[str]) -> None:
        """Offer these as completions, in place of any earlier ones."""
        words = sorted(set(suggestions))
        if not words and not self.completer():
            return
        completer = self.completer() or QCompleter(self)
        completer.setModel(QStringListModel(words, completer))
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)

    def sizeHint(self) -> QSize:
        return QSize(_LINE_INPUT_WIDTH * self.fontMetrics().height(), super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Close the list once a suggestion is typed in full, or the list would swallow Enter."""
        super().keyPressEvent(event)
        completer = self.completer()
        popup = completer.popup() if completer else None
        if completer and popup and completer.currentCompletion().lower() == self.text().lower():
            popup.hide()

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Let Tab take a suggestion, if there is only one."""
        completer = self.completer()
        popup = completer.popup() if completer else None
        if completer and popup and popup.isVisible():
            if completer.completionCount() == 1:
                self.setText(completer.currentCompletion())
            popup.hide()
        return super().focusNextPrevChild(is_forward)


class TextAreaInput(QPlainTextEdit):
    """A form's input for several lines of text, with room to show `line_count` of them."""

    def __init__(self, line_count: int) -> None:
        super().__init__(tabChangesFocus=True)
        self._line_count = line_count
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def typed(self) -> str:
        return self.toPlainText()

    def fill(self, text: str) -> None:
        self.setPlainText(text)

    def sizeHint(self) -> QSize:
        lines_with_padding = self._line_count + 1
        return QSize(0, lines_with_padding * self.fontMetrics().lineSpacing())


class ChoiceInput(QComboBox):
    """A form's drop-down list. `options` gives the text that each label stands for."""

    def __init__(self, options: Mapping[str, str], name: str = "") -> None:
        super().__init__()
        self.setView(QListView())  # The usual view ignores the style sheet.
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
        _draw_mark(self, _ARROW, box, self.palette().placeholderText().color().name())


class CheckBoxInput(QCheckBox):
    """A form's tick box. Its text is `yes` when it is ticked, and otherwise empty."""

    def typed(self) -> str:
        return "yes" if self.isChecked() else ""

    def fill(self, text: str) -> None:
        self.setChecked(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            # PySide is slow to load these, and a game that only wants a `ChoiceInput` would wait.
            from PySide6.QtWidgets import QStyle, QStyleOptionButton

            option = QStyleOptionButton()
            self.initStyleOption(option)
            box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
            _draw_mark(self, _TICK, QRectF(box), self.palette().highlightedText().color().name())


def _draw_mark(widget: QWidget, corners: Sequence[QPointF], box: QRectF, colour: str) -> None:
    """Draw an arrow or a tick. A style sheet would need image files, which ignore the theme."""
    points = [
        box.topLeft() + QPointF(corner.x() * box.width(), corner.y() * box.height())
        for corner in corners
    ]
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colour, widget.fontMetrics().height() * _STROKE_WIDTH))
        painter.drawPolyline(points)
