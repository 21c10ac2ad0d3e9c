"""The bar above the window's other pages, when the Phones page needs the organiser."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import counted
from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import Button, WarningLabel


class PhonesBar(QWidget):
    """A bar that says that entries await approval, or that phones are not being served."""

    def __init__(self, go_to_phones: Callable[[], None]) -> None:
        super().__init__()
        self._words = ""
        self._label = WarningLabel()
        button = Button("Go to Phones", go_to_phones)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # It must never take a timekeeper's keys.
        self.setLayout(row((self._label, 1), button, spacing=TIGHT))
        self.hide()

    def show_needs(self, trouble: str = "", waiting_entries: int = 0) -> None:
        """Show the server's trouble and how many entries are waiting, or with neither, hide."""
        words = trouble
        if waiting_entries:
            entries = counted(waiting_entries, "entry from a phone is", "entries from phones are")
            words = f"{trouble} {entries} waiting for approval.".strip()
        if words != self._words:
            self._words = words
            self._label.warn(words)
            self.setVisible(bool(words))
