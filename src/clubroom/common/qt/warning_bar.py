"""Where trouble with stored data is shown."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import Button, WarningLabel


class WarningBar(QWidget):
    """Shows warnings one at a time above the page, where they hold nothing up."""

    def __init__(self) -> None:
        super().__init__()
        self._warnings: Sequence[str] = ()
        self._index = 0
        self._notice = WarningLabel()
        self._next = Button("Next", lambda: self._show(self._index + 1))
        hide = Button("Hide", lambda: self._show(len(self._warnings)))
        self.setLayout(row((self._notice, 1), self._next, hide, spacing=TIGHT))
        self.hide()

    def warn(self, warnings: Sequence[str]) -> None:
        """Those that were hidden stay hidden until something changes."""
        if warnings != self._warnings:
            self._warnings = warnings
            self._show(0)

    def _show(self, index: int) -> None:
        self._index, count = index, len(self._warnings)
        if index < count:
            position = f" ({index + 1:,} of {count:,})" if count > 1 else ""
            self._notice.warn(self._warnings[index] + position)
        self._next.setVisible(index + 1 < count)
        self.setVisible(index < count)
