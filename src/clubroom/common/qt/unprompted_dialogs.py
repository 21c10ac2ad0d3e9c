"""The dialogs that open without being asked for: at an unexpected error, and after an upgrade."""

import logging
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from clubroom.common.files.crash_log import CrashLog
from clubroom.common.qt.dialogs import tell
from clubroom.common.qt.main_window import MainWindow

# For how long after its dialog is closed the same error is not reported again.
_QUIET_MILLISECONDS = 1000


class CrashDialog:
    """A `sys.excepthook` that logs an unexpected error and explains it in a plain dialog.

    The window stays open.
    """

    def __init__(self, log: CrashLog) -> None:
        self._log = log
        self._last_error = ""

    def __call__(
        self, kind: type[BaseException], error: BaseException, _: TracebackType | None
    ) -> None:
        if repr(error) == self._last_error:  # A fault in drawing comes back with every repaint.
            return
        self._last_error = repr(error)
        message = self._log.report(error)
        QTimer.singleShot(0, lambda: self._show(message))

    def _show(self, message: str) -> None:
        tell(QApplication.activeWindow(), "Something went wrong", message)
        QTimer.singleShot(_QUIET_MILLISECONDS, self._forget_last_error)

    def _forget_last_error(self) -> None:
        self._last_error = ""


class UpgradeDialog(logging.Handler):
    """A log handler that says in a dialog that data was upgraded, on whichever thread that was.

    It waits for the event loop, since data may be upgraded while the window is being built.
    """

    def __init__(self, qt: QApplication) -> None:
        super().__init__()
        self._relay = _NoticeRelay(qt)

    def emit(self, record: logging.LogRecord) -> None:
        self._relay.noticed.emit(record.getMessage())


class _NoticeRelay(QObject):
    """The carrier of an upgrade's notice from any thread to a dialog over the main window."""

    noticed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.noticed.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def _show(self, notice: str) -> None:
        # The active window may be a progress dialog, which is about to go.
        windows = (each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow))
        tell(next(windows, None), "Your data was upgraded", notice)
