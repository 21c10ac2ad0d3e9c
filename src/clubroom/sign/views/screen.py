"""A whole monitor as a board."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QGuiApplication,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPixmap,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QApplication, QWidget

from clubroom.common.qt.drawing import SEMIBOLD
from clubroom.common.qt.look.typeface import typeface
from clubroom.sign.controller.ports import BoardError, Clock, StoppedError
from clubroom.sign.model.board import BoardKind
from clubroom.sign.model.display.logo import Logo
from clubroom.sign.model.display.look import PLAIN, Look
from clubroom.sign.model.settings import Settings
from clubroom.sign.views.leds import BLACK, ROWS, SMALLEST_PITCH, LedStrip, screen_alphabet

_FRAME_SECONDS = 1 / 60
# After a stall or a sleep the text goes on from where it was, and skips nothing.
_LONGEST_STEP_SECONDS = 0.1
_FEWEST_LAMPS_ACROSS = 130
_FRAMES_TO_APPEAR = 180
_TIME_COLOUR = "#C8CCD4"
# These are parts of the height that is left above or below the strip.
_LOGO_MARGIN = 0.16
_TIME_SIZE = 0.36


class ScreenBoard:
    """A board that fills the chosen monitor, and scrolls like an LED sign (S6). Escape stops it.

    It holds `reserve(monitor)` for as long as it is on that monitor.
    """

    is_real = True

    def __init__(
        self,
        clock: Clock,
        settings: Callable[[], Settings],
        logo: Callable[[], Logo | None] = lambda: None,
        reserve: Callable[[int], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self._logo = logo
        self._reserve = reserve
        self._reservation = ExitStack()
        self._reserved_monitor: int | None = None
        self._clock = clock
        self._settings = settings
        self._alphabet = screen_alphabet()
        self._window = _BoardWindow()

    def show(self, text: str) -> None:
        self.show_styled(text, PLAIN)

    def show_styled(self, text: str, look: Look) -> None:
        settings = self._settings()
        strip = self._window.strip
        self._appear_on(settings.monitor)
        strip.show()
        self._window.show_logo(self._logo())
        rendered = self._alphabet.render(text)
        look = BoardKind.SCREEN.abilities.possible(look, rendered)
        strip.begin(rendered, look.colour or settings.colour, stands_still=look.stands_still)
        last_frame_at = time.monotonic()
        while not strip.has_passed:
            self._window.show_time(f"{self._clock.now:%H:%M}" if settings.show_time else "")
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

    def darken(self) -> None:
        """Keep the monitor covered, and all black."""
        self._window.strip.hide()
        self._window.show_logo(None)
        self._window.show_time("")
        self._appear_on(self._settings().monitor)

    def close(self) -> None:
        self._window.hide()
        self._reservation.close()
        self._reserved_monitor = None

    def _appear_on(self, monitor: int) -> None:
        """Fill a monitor, counting from 1, and give the desktop a moment to show the window."""
        self._handle_events()
        screens = QGuiApplication.screens()
        if monitor > len(screens):
            self.close()  # Or it would cover the counter's own screen.
            raise BoardError(f"There is no monitor {monitor}.", "Plug it in, or choose another.")
        if monitor != self._reserved_monitor:
            self.close()
            self._reservation.enter_context(self._reserve(monitor))
            self._reserved_monitor = monitor
        screen = screens[monitor - 1]
        if not self._window.isVisible() or self._window.screen() is not screen:
            self._window.fill(screen)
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
    """A black window with a strip of lamps across its middle. Escape, Q or closing dismisses it.

    Any logo is above the strip, and the time below it.
    """

    def __init__(self) -> None:
        super().__init__()
        self.is_dismissed = False
        self._logo: Logo | None = None
        self._logo_picture = QPixmap()
        self._time = ""
        self.strip = LedStrip()
        self.strip.setParent(self)
        self.setWindowTitle("Shop sign: the board")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setPalette(QPalette(QColor(BLACK), QColor(BLACK)))
        self.setAutoFillBackground(True)

    def fill(self, screen: QScreen) -> None:
        """Cover a screen, and no other."""
        self.hide()
        # Wayland goes by the window's screen, as it is when the window appears. The rest go by its
        # position.
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()

    def show_logo(self, logo: Logo | None) -> None:
        if logo != self._logo:
            self._logo = logo
            self._logo_picture = QPixmap()
            if logo:
                self._logo_picture.loadFromData(logo.png)
            self.update()

    def show_time(self, time_of_day: str) -> None:
        if time_of_day != self._time:
            self._time = time_of_day
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        spare = self.strip.y()
        margin = round(_LOGO_MARGIN * spare)
        above = QRect(0, 0, self.width(), spare).adjusted(margin, margin, -margin, -margin)
        below = QRect(0, self.height() - spare, self.width(), spare)
        logo_box = QRect()
        logo_box.setSize(
            self._logo_picture.size().scaled(above.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        logo_box.moveCenter(above.center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(logo_box, self._logo_picture)
            painter.setFont(typeface(_TIME_SIZE * min(spare, self.width() / 2), SEMIBOLD))
            painter.setPen(QColor(_TIME_COLOUR))
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, self._time)

    def resizeEvent(self, _: QResizeEvent) -> None:
        pitch = min(self.width() // _FEWEST_LAMPS_ACROSS, self.height() // ROWS)
        height = ROWS * max(SMALLEST_PITCH, pitch)
        self.strip.setGeometry(0, (self.height() - height) // 2, self.width(), height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Q):
            self.is_dismissed = True

    def closeEvent(self, _: QCloseEvent) -> None:
        self.is_dismissed = True
