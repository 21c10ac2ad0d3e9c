"""A form's field for a race number that may come from a scanner."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from clubroom.common.qt.desk.inputs import LineInput


class ScannerInput(LineInput):
    """A field in which Tab acts as Enter, since some scanners end with it, unless it is empty."""

    def focusNextPrevChild(self, is_forwards: bool) -> bool:
        if not (is_forwards and self.text().strip()):
            return super().focusNextPrevChild(is_forwards)
        enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self, enter)
        return True
