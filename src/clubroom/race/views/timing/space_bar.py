"""The Space bar as a stopwatch's button."""

import time
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QWidget

from clubroom.common.qt.held_keys import held_key_guard

_KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
# A key may have been waiting since before the latest call of `note_awake`, but not for longer
# than this many calls.
_AWAKE_TIMES_KEPT = 3


class SpaceBar(QObject):
    """An event filter that takes Space before any button, menu or message can (R2).

    `pressed` says how many milliseconds ago the key went down, so that a finisher's time is right
    even if the program was busy.

    A key event carries a timestamp from the system's clock, which has an unknown offset from
    ours. The smallest offset yet seen is taken to mean no delay, and whatever a key has beyond
    that was spent waiting for this program.
    """

    pressed = Signal(int)

    def __init__(self, page: QWidget, leave_alone: Callable[[], bool] | None = None) -> None:
        """`leave_alone` is asked at each press, and may keep Space from taking a time."""
        super().__init__(page)
        self._page = page
        self._leave_alone = leave_alone
        self._smallest_offset: int | None = None
        self._awake_times = deque([_now_in_milliseconds()], maxlen=_AWAKE_TIMES_KEPT)
        self._latest_delay = 0

    @property
    def latest_delay(self) -> int:
        """How many milliseconds the latest key of any kind had to wait, such as Enter."""
        return self._latest_delay

    def set_listening(self, is_wanted: bool) -> None:
        """Start or stop taking Space from the whole application."""
        application = QApplication.instance()
        if not application:
            return
        if is_wanted:
            application.installEventFilter(self)
        else:
            application.removeEventFilter(self)

    def note_awake(self) -> None:
        """Record that the program is responding. Call this often.

        No key can have waited for longer than the program was busy.
        """
        self._awake_times.append(_now_in_milliseconds())

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        self._latest_delay = self._delay_of(event)
        guard = held_key_guard(self._page)
        is_press = event.type() == QEvent.Type.KeyPress
        if not is_press:
            guard.note_release(event)  # The guard never sees the keys that are taken here.
        if event.key() != Qt.Key.Key_Space or self._is_typing_elsewhere():
            return False
        if is_press and not guard.is_repeat(event):
            self.pressed.emit(self._latest_delay)
        return True

    def _delay_of(self, event: QKeyEvent) -> int:
        if not event.timestamp():  # An event that a program made up has none.
            return 0
        now = _now_in_milliseconds()
        offset = now - event.timestamp()
        if self._smallest_offset is not None:
            delay = offset - self._smallest_offset
            longest_possible_delay = now - self._awake_times[0]
            if 0 <= delay <= longest_possible_delay:
                return delay
        # This is the first key, or the quickest yet, or else the system's timestamps have jumped.
        self._smallest_offset = offset
        return 0

    def _is_typing_elsewhere(self) -> bool:
        """Say whether Space belongs to a file dialog, or to a text field in another window."""
        if isinstance(QApplication.activeModalWidget(), QFileDialog):
            return True
        if self._leave_alone and self._leave_alone():
            return True
        focused = QApplication.focusWidget()
        return isinstance(focused, QLineEdit) and focused.window() is not self._page.window()


def _now_in_milliseconds() -> int:
    return time.monotonic_ns() // 1_000_000
