"""A row of choices."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QRadioButton,
    QWidget,
)

from clubroom.common.qt.layout import TIGHT, row

Value = TypeVar("Value")


class OptionButtons(QWidget, Generic[Value]):
    """One choice among a few, all in view. The arrow keys move between them, and Enter submits."""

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
        return self._values[self._group.checkedId()]

    def choose(self, value: Value) -> None:
        self._group.button(self._values.index(value)).setChecked(True)

    def focus_chosen(self) -> None:
        self._group.button(self._group.checkedId()).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submitted.emit()
        else:
            super().keyPressEvent(event)

    def _on_toggle(self, _: int, is_checked: bool) -> None:
        if is_checked:
            for button in self._group.buttons():  # Tab should land on the chosen one.
                button.setFocusPolicy(
                    Qt.FocusPolicy.StrongFocus if button.isChecked() else Qt.FocusPolicy.ClickFocus
                )
            self.changed.emit()
