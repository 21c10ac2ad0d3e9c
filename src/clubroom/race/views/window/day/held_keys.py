"""Telling a key that is held down from one that is pressed again."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent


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
