"""A whole monitor as a board."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QColor, QGuiApplication, QKeyEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from clubroom.sign.controller.ports import BoardError, Clock, StoppedError
from clubroom.sign.model.settings import Settings
from clubroom.sign.views.leds import BLACK, ROWS, SMALLEST_PITCH, LedStrip, screen_alphabet

_FRAME_SECONDS = 1 / 60
# After a stall or a sleep the text goes on from where it was, and skips nothing.
_LONGEST_STEP_SECONDS = 0.1
_FEWEST_LAMPS_ACROSS = 130
_FRAMES_TO_APPEAR = 180


class ScreenBoard:
    """A board that fills the chosen monitor, and scrolls like an LED sign (S6). Escape stops it."""

    is_real = True

    def __init__(self, clock: Clock, settings: Callable[[], Settings]) -> None:
        self._clock = clock
        self._settings = settings
        self._alphabet = screen_alphabet()
        self._window = _BoardWindow()

    def show(self, text: str) -> None:
        settings = self._settings()
        strip = self._window.strip
        self._appear_on(settings.monitor)
        strip.begin(self._alphabet.render(text), settings.colour)
        last_frame_at = time.monotonic()
        while not strip.has_passed:
            self._handle_events()
            if not self._is_seen_on(settings.monitor):
                raise BoardError(
                    "The board's window is out of sight.", "Bring it back, or check the monitor."
                )
            self._clock.wait(last_frame_at + _FRAME_SECONDS - time.monotonic())
            now = time.monotonic()
            seconds = min(max(now - last_frame_at, _FRAME_SECONDS), _LONGEST_STEP_SECONDS)
            strip.advance(settings.speed * seconds)
            last_frame_at = now

    def close(self) -> None:
        self._window.hide()

    def _appear_on(self, monitor: int) -> None:
        """Fill a monitor, counting from 1, and give the desktop a moment to show the window."""
        self._handle_events()
        screens = QGuiApplication.screens()
        if monitor > len(screens):
            self._window.hide()  # Or it would cover the counter's own screen.
            raise BoardError(f"There is no monitor {monitor}.", "Plug it in, or choose another.")
        screen = screens[monitor - 1]
        if not self._window.isVisible() or self._window.screen() is not screen:
            self._window.showNormal()
            self._window.setGeometry(screen.geometry())
            self._window.showFullScreen()
        for _ in range(_FRAMES_TO_APPEAR):
            if self._is_seen_on(monitor):
                return
            self._clock.wait(_FRAME_SECONDS)
            self._handle_events()

    def _is_seen_on(self, monitor: int) -> bool:
        screens = QGuiApplication.screens()
        if monitor > len(screens) or self._window.screen() != screens[monitor - 1]:
            return False
        return self._window.windowHandle().isExposed()

    def _handle_events(self) -> None:
        QApplication.processEvents()
        if self._window.is_dismissed:
            raise StoppedError


class _BoardWindow(QWidget):
    """A black window with a strip of lamps across its middle. Escape, Q or closing dismisses it."""

    def __init__(self) -> None:
        super().__init__()
        self.is_dismissed = False
        self.strip = LedStrip()
        self.strip.setParent(self)
        self.setWindowTitle("Shop sign: the board")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setPalette(QPalette(QColor(BLACK), QColor(BLACK)))
        self.setAutoFillBackground(True)

    def resizeEvent(self, _: QResizeEvent) -> None:
        pitch = min(self.width() // _FEWEST_LAMPS_ACROSS, self.height() // ROWS)
        height = ROWS * max(SMALLEST_PITCH, pitch)
        self.strip.setGeometry(0, (self.height() - height) // 2, self.width(), height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Q):
            self.is_dismissed = True

    def closeEvent(self, _: QCloseEvent) -> None:
        self.is_dismissed = True
