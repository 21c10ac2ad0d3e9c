"""The strip at the top of a main window that shows trouble with stored data."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import Button, WarningLabel


class WarningBar(QWidget):
    """A strip that shows warnings one at a time above the page, where they hold nothing up."""

    def __init__(self) -> None:
        super().__init__()
        self._warnings: Sequence[str] = ()
        self._index = 0
        self._label = WarningLabel()
        self._next_button = Button("Next", lambda: self._show_warning(self._index + 1))
        hide_button = Button("Hide", self.hide)
        self.setLayout(row((self._label, 1), self._next_button, hide_button, spacing=TIGHT))
        self.hide()

    def warn(self, warnings: Sequence[str]) -> None:
        """Show these warnings from the first. If they are unchanged, a hidden bar stays hidden."""
        if warnings == self._warnings:
            return
        self._warnings = warnings
        if warnings:
            self._show_warning(0)
        else:
            self.hide()

    def _show_warning(self, index: int) -> None:
        self._index = index
        count = len(self._warnings)
        text = self._warnings[index]
        if count > 1:
            text += f" ({index + 1:,} of {count:,})"
        self._label.warn(text)
        self._next_button.setVisible(index + 1 < count)
        self.show()
