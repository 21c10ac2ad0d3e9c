"""The message on the screen when a board that was started at login can't run."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.startup import start_qt


def tell_of_failure(error: ClubroomError) -> None:
    """Show the cause and the remedy until the message is closed."""
    if not QApplication.instance():
        start_qt()
    text = f"The shop sign's board is not running.\n\n{error}"
    box = QMessageBox(QMessageBox.Icon.Warning, "Shop sign", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
