"""Dialogs: to tell, to show, and to ask before something is lost."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QDialog, QLayout, QWidget

from clubroom.common.qt.layout import (
    MARGIN,
    TIGHT,
    column,
    group,
    main_window_of,
    row,
    scrolling,
    tab_in_reading_order,
)
from clubroom.common.qt.widgets import Button, Paragraph

_MESSAGE_EMS = 32


def tell(parent: QWidget | None, title: str, text: str) -> None:
    words = Paragraph(text)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    show_in_dialog(parent, title, words, _MESSAGE_EMS)


def confirm(parent: QWidget, title: str, question: str, yes: str, no: str) -> bool:
    """Both Enter and Escape give the harmless answer."""
    dialog = QDialog(parent.window())
    stay = Button(no, dialog.reject, "primary")
    buttons = row(None, Button(yes, dialog.accept), stay)
    words = group(column(Paragraph(title, "heading"), Paragraph(question), spacing=TIGHT))
    return fit_and_run(dialog, title, words, buttons, _MESSAGE_EMS, stay.setFocus)


def show_in_dialog(parent: QWidget | None, title: str, contents: QWidget, ems: float) -> None:
    dialog = QDialog(parent.window() if parent else None)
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
        window = main_window_of(dialog)
        is_in_a_window = window is not dialog and window.isVisible()
        self._room = window.geometry() if is_in_a_window else dialog.screen().availableGeometry()
        width = max(round(ems * dialog.font().pixelSize()), buttons.sizeHint().width() + 2 * MARGIN)
        dialog.resize(min(width, self._room.width()), 0)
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


def _run(dialog: QDialog) -> bool:
    is_accepted = bool(dialog.exec())
    clicked_at = max((each.pressed_at for each in dialog.findChildren(Button)), default=0)
    if clicked_at and (behind := dialog.parentWidget()):
        _SecondClick(behind.window(), clicked_at)
    dialog.deleteLater()
    return is_accepted


class _SecondClick(QObject):
    """Keeps the rest of a double click that closed a dialog from the window behind it."""

    def __init__(self, window: QWidget, first_at: int) -> None:
        super().__init__(window)
        self._until = first_at + QApplication.doubleClickInterval()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() == QEvent.Type.MouseMove:
            return False
        if event.type() == QEvent.Type.MouseButtonPress and event.timestamp() > self._until:
            self.deleteLater()
        return event.timestamp() <= self._until
