"""The two kinds of dialog: one tells, the other asks before something is lost."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget


def tell(parent: QWidget | None, title: str, text: str) -> None:
    box = _message_box(parent, title, text)
    box.addButton("Close", QMessageBox.ButtonRole.RejectRole)
    _run(box)


def confirm(parent: QWidget, title: str, question: str, yes: str, no: str) -> bool:
    """Both Enter and Escape give the harmless answer."""
    box = _message_box(parent, title, question)
    go_ahead = box.addButton(yes, QMessageBox.ButtonRole.DestructiveRole)
    stay = box.addButton(no, QMessageBox.ButtonRole.RejectRole)
    stay.setProperty("role", "primary")
    stay.style().polish(stay)
    box.setDefaultButton(stay)
    _run(box)
    return box.clickedButton() is go_ahead


def _run(box: QMessageBox) -> None:
    box.exec()
    box.deleteLater()


def _message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setIconPixmap((parent or QApplication).windowIcon().pixmap(48))
    return box
