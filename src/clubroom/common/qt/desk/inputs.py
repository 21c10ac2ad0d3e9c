"""The controls of a form. Each gives and takes text, as a command's option or a cell would.

The drop-down list is in `qt.choice_input`, since a game uses it too.
"""

from collections.abc import Iterable
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QCompleter,
    QPlainTextEdit,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
)

from clubroom.common.qt.drawing import draw_mark
from clubroom.common.qt.widgets import TextField

# A multiple of the height of a line of text.
_LINE_INPUT_WIDTH = 6
# The corners of the tick, as fractions of its box.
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

    def minimumSizeHint(self) -> QSize:
        """Ask for no more than the lines need. Qt would leave room for a long scroll bar."""
        return QSize(super().minimumSizeHint().width(), self.sizeHint().height())


class CheckBoxInput(QCheckBox):
    """A form's tick box. Its text is `yes` when it is ticked, and otherwise empty."""

    def typed(self) -> str:
        return "yes" if self.isChecked() else ""

    def fill(self, text: str) -> None:
        self.setChecked(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            option = QStyleOptionButton()
            self.initStyleOption(option)
            box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
            draw_mark(self, _TICK, QRectF(box), self.palette().highlightedText().color().name())
