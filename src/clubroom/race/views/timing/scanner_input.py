"""A form's field for a race number that may come from a scanner."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from clubroom.common.qt.desk.inputs import LineInput

_SECONDS_UNTIL_A_SCAN_IS_OVER = 1


class ScannerInput(LineInput):
    """A field in which Tab acts as Enter, since some scanners end with it.

    In an empty field Tab moves on as usual, unless it is the tail of a scan that ended with both.
    """

    def __init__(self) -> None:
        super().__init__()
        self._scan_ends_at = 0.0
        self.textChanged.connect(self._note_activity)

    def focusNextPrevChild(self, is_forwards: bool) -> bool:
        if is_forwards and self.text().strip():
            no_modifier = Qt.KeyboardModifier.NoModifier
            enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, no_modifier)
            QApplication.sendEvent(self, enter)
            return True
        if is_forwards and time.monotonic() < self._scan_ends_at:
            return True
        return super().focusNextPrevChild(is_forwards)

    def _note_activity(self) -> None:
        self._scan_ends_at = time.monotonic() + _SECONDS_UNTIL_A_SCAN_IS_OVER
