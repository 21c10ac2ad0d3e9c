"""Modal dialogs that fit their contents: a message, a question, or any widget with buttons."""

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

_MESSAGE_WIDTH_IN_EMS = 32


def tell(parent: QWidget | None, title: str, text: str) -> None:
    """Show a message, whose text can be copied, until the user closes it."""
    message = Paragraph(text)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    show_in_dialog(parent, title, message, _MESSAGE_WIDTH_IN_EMS)


def confirm(parent: QWidget, title: str, question: str, yes: str, no: str) -> bool:
    """Ask before something is lost, and return whether the user agreed.

    `yes` and `no` are the words on the buttons. Both Enter and Escape give the harmless `no`.
    """
    dialog = QDialog(parent.window())
    no_button = Button(no, dialog.reject, "primary")
    buttons = row(None, Button(yes, dialog.accept), no_button)
    message = group(column(Paragraph(title, "heading"), Paragraph(question), spacing=TIGHT))
    return fit_and_run(dialog, title, message, buttons, _MESSAGE_WIDTH_IN_EMS, no_button.setFocus)


def show_in_dialog(
    parent: QWidget | None,
    title: str,
    contents: QWidget,
    ems: float,
    give_focus: Callable[[], None] | None = None,
) -> None:
    """Show a widget over a Close button, in a dialog `ems` wide, until the user closes it."""
    dialog = QDialog(parent.window() if parent else None)
    close_button = Button("Close", dialog.accept, "primary")
    fit_and_run(dialog, title, contents, row(None, close_button), ems, give_focus)


def fit_and_run(
    dialog: QDialog,
    title: str,
    contents: QWidget,
    buttons: QLayout,
    ems: float,
    give_focus: Callable[[], None] | None = None,
) -> bool:
    """Fill an empty dialog, show it until it is answered, and return whether it was accepted.

    The dialog is `ems` wide and as tall as its contents, but scrolls rather than outgrow the
    window. Unless `give_focus` gives the focus to something else, the keys scroll.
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
    scroll_bar_width = area.verticalScrollBar().sizeHint().width()
    _DialogSizer(dialog, contents, buttons, ems, scroll_bar_width).fit()
    return _run(dialog)


class _DialogSizer(QObject):
    """An event filter that makes a dialog taller as its contents grow, as when a form is refused.

    The dialog never shrinks, and never outgrows its main window, or the screen if it has none.
    """

    def __init__(
        self,
        dialog: QDialog,
        contents: QWidget,
        buttons: QLayout,
        ems: float,
        scroll_bar_width: int,
    ) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._contents = contents
        self._buttons = buttons
        self._scroll_bar_width = scroll_bar_width
        window = main_window_of(dialog)
        if window is not dialog and window.isVisible():
            self._bounds = window.geometry()
        else:
            self._bounds = dialog.screen().availableGeometry()
        width = max(round(ems * dialog.font().pixelSize()), buttons.sizeHint().width() + 2 * MARGIN)
        dialog.resize(min(width, self._bounds.width()), 0)
        contents.installEventFilter(self)

    def fit(self) -> None:
        """Grow the dialog to the height that its contents need. At first it is centred."""
        width = self._dialog.width()
        # A scroll bar that appears for a moment can wrap the text onto one more line, and so stay.
        contents_height = self._contents.heightForWidth(width - 2 * MARGIN - self._scroll_bar_width)
        if contents_height <= 0:  # Nothing in it wraps.
            contents_height = self._contents.sizeHint().height()
        needed = contents_height + self._buttons.sizeHint().height() + 3 * MARGIN
        height = min(needed, self._bounds.height())
        if height > self._dialog.height():
            # With its place too, or one that is just appearing would land in the screen's corner.
            box = QRect(0, 0, width, height)
            box.moveCenter(self._bounds.center())
            if self._dialog.isVisible():
                # It grows downwards while there is room, so that no field moves under the mouse.
                box.moveTopLeft(self._dialog.geometry().topLeft())
                screen = self._dialog.screen().availableGeometry()
                box.moveBottom(min(box.bottom(), max(self._bounds.bottom(), screen.bottom())))
            self._dialog.setGeometry(box)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit()
        return False


def _run(dialog: QDialog) -> bool:
    is_accepted = bool(dialog.exec())
    clicked_at = max((button.pressed_at for button in dialog.findChildren(Button)), default=0)
    parent = dialog.parentWidget()
    if clicked_at and parent:
        _SecondClickFilter(parent.window(), clicked_at)
    dialog.deleteLater()
    return is_accepted


class _SecondClickFilter(QObject):
    """An event filter that keeps the rest of a double click from the window behind a dialog.

    The first click closed the dialog. The filter removes itself at the next separate click.
    """

    def __init__(self, window: QWidget, first_click_at: int) -> None:
        super().__init__(window)
        self._until = first_click_at + QApplication.doubleClickInterval()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() == QEvent.Type.MouseMove:
            return False
        if event.type() == QEvent.Type.MouseButtonPress and event.timestamp() > self._until:
            self.deleteLater()
        return event.timestamp() <= self._until
