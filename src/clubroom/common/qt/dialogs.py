"""Dialogs: to tell, to show, and to ask before something is lost."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QWidget

from clubroom.common.qt.layout import MARGIN, column, row, scrolling
from clubroom.common.qt.widgets import Button


def tell(parent: QWidget | None, title: str, text: str) -> None:
    box = _message_box(parent, title, text)
    box.addButton("Close", QMessageBox.ButtonRole.RejectRole)
    _run(box)


def show_in_dialog(parent: QWidget, title: str, contents: QWidget, width: int) -> None:
    """The dialog is as tall as its contents, but scrolls rather than outgrow the window."""
    window = parent.window()
    dialog = QDialog(window)
    dialog.setWindowTitle(title)
    area = scrolling(contents)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    close = Button("Close", dialog.accept, "primary")
    dialog.setLayout(column((area, 1), row(None, close)))
    dialog.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
    dialog.ensurePolished()
    height = contents.sizeHint().height() + close.sizeHint().height() + 4 * MARGIN
    dialog.resize(min(width, window.width()), min(height, window.height()))
    _run(dialog)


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


def _run(dialog: QDialog) -> None:
    dialog.exec()
    dialog.deleteLater()


def _message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setIconPixmap((parent or QApplication).windowIcon().pixmap(48))
    return box
