"""The Space bar as a stopwatch's button."""

import time
from collections import deque

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QWidget

from clubroom.common.qt.held_keys import HeldKeys

_KEYS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease)


class SpaceBar(QObject):
    """Takes Space before any button, menu or message can, and says how long ago it went down (R2).

    A key carries the system's own stamp. The least that any key has been behind that is taken
    as no delay at all, and whatever is more than that was spent waiting for this program.
    """

    pressed = Signal(int)

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._least_behind: int | None = None
        self._awake_at = deque([_now()], maxlen=3)
        self._held = HeldKeys()
        self._latest_delay = 0

    @property
    def latest_delay(self) -> int:
        """That of whichever key came last."""
        return self._latest_delay

    def set_listening(self, is_wanted: bool) -> None:
        if application := QApplication.instance():
            (application.installEventFilter if is_wanted else application.removeEventFilter)(self)

    def note_awake(self) -> None:
        """Call this often. No key can have waited for longer than the program was busy."""
        self._awake_at.append(_now())

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() not in _KEYS or not isinstance(event, QKeyEvent):
            return False
        self._latest_delay, is_fresh = self._delay_of(event), self._held.is_fresh_press(event)
        if event.key() != Qt.Key.Key_Space or self._is_typing_elsewhere():
            return False
        if is_fresh:
            self.pressed.emit(self._latest_delay)
        return True

    def _delay_of(self, event: QKeyEvent) -> int:
        if not event.timestamp():
            return 0
        behind, busy = _now() - event.timestamp(), _now() - self._awake_at[0]
        if self._least_behind is None or not 0 <= behind - self._least_behind <= busy:
            self._least_behind = behind  # The first key, a quicker one, or the stamps have jumped.
        return behind - self._least_behind

    def _is_typing_elsewhere(self) -> bool:
        focus = QApplication.focusWidget()
        is_elsewhere = bool(focus and focus.window() is not self._page.window())
        is_naming_a_file = isinstance(QApplication.activeModalWidget(), QFileDialog)
        return is_naming_a_file or (is_elsewhere and isinstance(focus, QLineEdit))


def _now() -> int:
    return time.monotonic_ns() // 1_000_000
