"""The guard that makes a key act once, however long it is held down."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import main_window_of

# The keys that press a button or answer a dialog.
_NEVER_REPEATED = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_Escape)


class HeldKeyGuard(QObject):
    """An event filter that drops the repeats of a held Enter, Space or Escape.

    They would answer page after page and dialog after dialog. Other keys still repeat, as typing
    needs, so a widget that must act only once on one asks `held_key_guard(self).is_repeat(event)`.

    Qt's own `isAutoRepeat` is not enough. X11 sends a repeat as a release and a press with the
    same timestamp, and Qt often takes that for a fresh press.
    """

    def __init__(self, main_window: QWidget) -> None:
        super().__init__(main_window)
        self._released_key: int | None = None
        self._released_at = 0
        application = QGuiApplication.instance()
        if isinstance(application, QGuiApplication):
            # Not a filter on the whole application, which would call Python for every event.
            application.focusWindowChanged.connect(self._watch)

    def is_repeat(self, press: QKeyEvent) -> bool:
        """Say whether a key press comes from the key being held down."""
        if press.isAutoRepeat():
            return True
        if not press.timestamp():  # An event that a program made up has none.
            return False
        return press.key() == self._released_key and press.timestamp() == self._released_at

    def note_release(self, release: QKeyEvent) -> None:
        """Remember a key's release. Only a filter that takes keys before the guard calls this."""
        self._released_key = release.key()
        self._released_at = release.timestamp()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self.note_release(event)
        elif event.type() == QEvent.Type.KeyPress:
            return event.key() in _NEVER_REPEATED and self.is_repeat(event)
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


def held_key_guard(widget: QWidget) -> HeldKeyGuard:
    """Return the guard of the main window that a widget, or its dialog, belongs to."""
    guard = main_window_of(widget).findChild(
        HeldKeyGuard, options=Qt.FindChildOption.FindDirectChildrenOnly
    )
    assert guard, "The widget is not in a MainWindow."
    return guard
