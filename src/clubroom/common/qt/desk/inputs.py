"""The controls of a form. Each gives and takes text, as a command's option or a cell would."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QListView,
    QPlainTextEdit,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from clubroom.common.qt.drawing import pen
from clubroom.common.qt.widgets import TextField


class FormInput(Protocol):
    def typed(self) -> str: ...

    def fill(self, text: str) -> None: ...


class LineInput(TextField):
    """`hint` shows while it is empty."""

    def __init__(self, hint: str = "", suggestions: Iterable[str] = ()) -> None:
        super().__init__("")
        self.setPlaceholderText(hint)
        self.suggest(suggestions)

    def sizeHint(self) -> QSize:
        return QSize(6 * self.fontMetrics().height(), super().sizeHint().height())

    def typed(self) -> str:
        return self.text()

    def fill(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Once a suggestion is typed in full the list goes, or it would swallow Enter."""
        super().keyPressEvent(event)
        completer = self.completer()
        popup = completer.popup() if completer else None
        if completer and popup and completer.currentCompletion().lower() == self.text().lower():
            popup.hide()

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Tab takes the only suggestion."""
        completer = self.completer()
        popup = completer.popup() if completer else None
        if completer and popup and popup.isVisible():
            if completer.completionCount() == 1:
                self.setText(completer.currentCompletion())
            popup.hide()
        return super().focusNextPrevChild(is_forward)

    def suggest(self, suggestions: Iterable[str]) -> None:
        if (words := sorted(set(suggestions))) or self.completer():
            completer = self.completer() or QCompleter(self)
            completer.setModel(QStringListModel(words, completer))
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            self.setCompleter(completer)


class TextAreaInput(QPlainTextEdit):
    def __init__(self, count: int) -> None:
        super().__init__(tabChangesFocus=True)
        self._count = count
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, (self._count + 1) * self.fontMetrics().lineSpacing())

    def typed(self) -> str:
        return self.toPlainText()

    def fill(self, text: str) -> None:
        self.setPlainText(text)


class ChoiceInput(QComboBox):
    """One of many. `options` gives the text that each label stands for."""

    def __init__(self, options: Mapping[str, str], name: str = "") -> None:
        super().__init__()
        self.setView(QListView())  # The usual one ignores the style sheet.
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(20)
        self.offer(options)

    def offer(self, options: Mapping[str, str]) -> None:
        """What was chosen stays chosen, if it is still on offer."""
        chosen, was_blocked = self.typed(), self.blockSignals(True)
        self.clear()
        for label, text in options.items():
            self.addItem(label, text)
        self.fill(chosen)
        self.blockSignals(was_blocked)

    def typed(self) -> str:
        return str(self.currentData() or "")

    def fill(self, text: str) -> None:
        self.setCurrentIndex(max(0, self.findData(text)))

    def minimumSizeHint(self) -> QSize:
        return QSize(4 * self.fontMetrics().height(), super().minimumSizeHint().height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page must not change what passes under the pointer."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        size = self.fontMetrics().height() * 0.45
        box = QRectF(self.width() - 2.2 * size, (self.height() - size) / 2, size, size)
        _stroke(
            self,
            box,
            self.palette().placeholderText().color().name(),
            (0, 0.3),
            (0.5, 0.8),
            (1, 0.3),
        )


class CheckBoxInput(QCheckBox):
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
            ink = self.palette().highlightedText().color().name()
            _stroke(self, QRectF(box), ink, (0.27, 0.52), (0.44, 0.69), (0.74, 0.33))


def _stroke(widget: QWidget, box: QRectF, colour: str, *corners: tuple[float, float]) -> None:
    """A style sheet could draw these only from image files, which would not follow the theme."""
    points = [box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in corners]
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colour, widget.fontMetrics().height() / 10))
        painter.drawPolyline(points)
