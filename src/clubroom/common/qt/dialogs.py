"""Dialogs: to tell, to show, and to ask before something is lost."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QApplication, QDialog, QLayout, QMessageBox, QWidget

from clubroom.common.qt.layout import (
    MARGIN,
    column,
    main_window_of,
    row,
    scrolling,
    tab_in_reading_order,
)
from clubroom.common.qt.widgets import Button


def tell(parent: QWidget | None, title: str, text: str) -> None:
    box = _message_box(parent, title, text)
    box.addButton("Close", QMessageBox.ButtonRole.RejectRole)
    _run(box)


def show_in_dialog(parent: QWidget, title: str, contents: QWidget, ems: float) -> None:
    dialog = QDialog(parent.window())
    close = Button("Close", dialog.accept, "primary")
    fit_and_run(dialog, title, contents, row(None, close), ems)


def fit_and_run(
    dialog: QDialog,
    title: str,
    contents: QWidget,
    buttons: QLayout,
    ems: float,
    give_focus: Callable[[], None] | None = None,
) -> bool:
    """The dialog is `ems` wide and as tall as its contents, but scrolls rather than outgrow the
    window. Unless something else is to have the focus, the keys scroll.
    """
    dialog.setWindowTitle(title)
    area = scrolling(contents)
    dialog.setLayout(column((area, 1), buttons))
    dialog.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
    dialog.ensurePolished()
    if give_focus:
        tab_in_reading_order(dialog)
        give_focus()
    else:
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    _Fitting(dialog, contents, buttons, ems).fit()
    return _run(dialog)


class _Fitting(QObject):
    """Makes room when the contents grow, as when a problem is flagged."""

    def __init__(self, dialog: QDialog, contents: QWidget, buttons: QLayout, ems: float) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._contents = contents
        self._buttons = buttons
        self._room = main_window_of(dialog).geometry()
        dialog.resize(min(round(ems * dialog.font().pixelSize()), self._room.width()), 0)
        contents.installEventFilter(self)

    def fit(self) -> None:
        width = self._dialog.width()
        needed = self._contents.heightForWidth(width - 2 * MARGIN)
        needed = needed if needed > 0 else self._contents.sizeHint().height()
        height = needed + self._buttons.sizeHint().height() + 3 * MARGIN
        if (height := min(height, self._room.height())) > self._dialog.height():
            # With its place too, or one that is just appearing would land in the screen's corner.
            box = QRect(0, 0, width, height)
            box.moveCenter(self._room.center())
            self._dialog.setGeometry(box)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit()
        return False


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


def _run(dialog: QDialog) -> bool:
    is_accepted = bool(dialog.exec())
    dialog.deleteLater()
    return is_accepted


def _message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setIconPixmap((parent or QApplication).windowIcon().pixmap(48))
    return box
