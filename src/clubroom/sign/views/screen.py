"""A whole monitor as a board."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QColor, QGuiApplication, QKeyEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from clubroom.sign.controller.ports import BoardError, Clock, StoppedError
from clubroom.sign.model.settings import Settings
from clubroom.sign.views.leds import BLACK, ROWS, LedStrip, screen_alphabet

_FRAME = 1 / 60
_LONGEST_STEP = 0.1  # After a stall or a sleep it goes on from where it was, and skips nothing.
_COLUMNS = 130
_FRAMES_TO_APPEAR = 180


class ScreenBoard:
    """Scrolls like an LED sign, full-screen on the chosen monitor. Escape stops it (S6)."""

    is_real = True

    def __init__(self, clock: Clock, settings: Callable[[], Settings]) -> None:
        self._clock = clock
        self._settings = settings
        self._alphabet = screen_alphabet()
        self._window = _Window()

    def show(self, text: str) -> None:
        settings, strip = self._settings(), self._window.strip
        self._appear_on(settings.monitor)
        strip.begin(self._alphabet.render(text), settings.colour)
        drawn = time.monotonic()
        while not strip.has_passed:
            self._handle_events()
            if not self._is_seen_on(settings.monitor):
                raise BoardError(
                    "The board's window is out of sight.", "Bring it back, or check the monitor."
                )
            self._clock.wait(drawn + _FRAME - time.monotonic())
            before, drawn = drawn, time.monotonic()
            strip.advance(settings.speed * min(max(drawn - before, _FRAME), _LONGEST_STEP))

    def close(self) -> None:
        self._window.hide()

    def _appear_on(self, monitor: int) -> None:
        self._handle_events()
        screens = QGuiApplication.screens()
        if monitor > len(screens):
            self._window.hide()  # Or it would cover the counter's own screen.
            raise BoardError(f"There is no monitor {monitor}.", "Plug it in, or choose another.")
        if not self._window.isVisible() or self._window.screen() is not screens[monitor - 1]:
            self._window.showNormal()
            self._window.setGeometry(screens[monitor - 1].geometry())
            self._window.showFullScreen()
        for _ in range(_FRAMES_TO_APPEAR):
            if self._is_seen_on(monitor):
                return
            self._clock.wait(_FRAME)
            self._handle_events()

    def _is_seen_on(self, monitor: int) -> bool:
        is_there = [self._window.screen()] == QGuiApplication.screens()[monitor - 1 : monitor]
        return is_there and self._window.windowHandle().isExposed()

    def _handle_events(self) -> None:
        QApplication.processEvents()
        if self._window.is_dismissed:
            raise StoppedError


class _Window(QWidget):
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
        height = ROWS * max(2, min(self.width() // _COLUMNS, self.height() // ROWS))
        self.strip.setGeometry(0, (self.height() - height) // 2, self.width(), height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.is_dismissed |= event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Q)

    def closeEvent(self, _: QCloseEvent) -> None:
        self.is_dismissed = True
