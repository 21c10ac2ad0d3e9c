"""A row of buttons of which one is chosen."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from clubroom.common.qt.layout import TIGHT, row

Value = TypeVar("Value")


class OptionButtons(QWidget, Generic[Value]):
    """A row of radio buttons for one choice among a few, at first the leftmost.

    `options` gives the value that each button's text stands for. The arrow keys move between the
    buttons, and Enter submits.
    """

    changed = Signal()
    submitted = Signal()

    def __init__(self, name: str, options: Mapping[str, Value]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._values = list(options.values())
        self._group = QButtonGroup(self)
        for index, text in enumerate(options):
            self._group.addButton(QRadioButton(text), index)
        self.setLayout(row(*self._group.buttons(), None, spacing=TIGHT))
        self._group.idToggled.connect(self._on_toggle)
        self.choose(self._values[0])

    @property
    def value(self) -> Value:
        """The value of the chosen button."""
        return self._values[self._group.checkedId()]

    def choose(self, value: Value) -> None:
        """Choose the button that stands for this value."""
        self._group.button(self._values.index(value)).setChecked(True)

    def focus_chosen(self) -> None:
        """Put the focus on the chosen button."""
        self._group.button(self._group.checkedId()).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submitted.emit()
        else:
            super().keyPressEvent(event)

    def _on_toggle(self, _: int, is_checked: bool) -> None:
        if not is_checked:
            return
        for button in self._group.buttons():  # Tab should land on the chosen one.
            if button.isChecked():
                button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            else:
                button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.changed.emit()
