"""The link between an open race's background work and the window's event loop."""

from PySide6.QtCore import QObject, QTimer, Signal

from clubroom.race.controller.background.session import RaceSession
from clubroom.race.views.timing.unsaved_printer import UnsavedPrinter

_MILLISECONDS_BETWEEN_TICKS = 100


class SessionTimer(QObject):
    """The timer that polls a `RaceSession` ten times a second, and tells the window's pages.

    `ticked` follows each poll. `warned` carries the session's warnings whenever they change.
    `stopped` says that the race is being closed.
    """

    ticked = Signal()
    warned = Signal(list)
    stopped = Signal()

    def __init__(self, session: RaceSession) -> None:
        super().__init__()
        self._session = session
        self._unsaved_printer = UnsavedPrinter(session.line_session)
        self._warnings_given: list[str] = []
        self._timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_TICKS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self.stopped.emit()

    def _tick(self) -> None:
        self._session.poll()
        self._unsaved_printer.print_news()
        self.ticked.emit()
        warnings = self._session.warnings
        if warnings != self._warnings_given:
            self._warnings_given = warnings
            self.warned.emit(warnings)
