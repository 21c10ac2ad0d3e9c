"""Telling a key that is held down from one that is pressed again."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

_DECISIVE = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_Escape)


class HeldKeys:
    """X11 repeats a key as a release and a press in the same instant, which Qt often misses."""

    def __init__(self) -> None:
        self._released: tuple[int, int] | None = None

    def is_fresh_press(self, event: QKeyEvent) -> bool:
        """It must be given the releases too."""
        if event.type() == QEvent.Type.KeyRelease:
            self._released = (event.key(), event.timestamp()) if event.timestamp() else None
            return False
        return not event.isAutoRepeat() and self._released != (event.key(), event.timestamp())


class OncePerPress(QObject):
    """Keeps a held Enter, Space or Escape from answering page after page, and each dialog."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._held = HeldKeys()
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.focusWindowChanged.connect(self._watch)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            return False
        assert isinstance(event, QKeyEvent)
        is_fresh = self._held.is_fresh_press(event)
        return kind == QEvent.Type.KeyPress and not is_fresh and event.key() in _DECISIVE

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
