"""Starting Qt and a window, and reporting the errors that nothing else catches."""

import logging
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QMessageLogContext,
    QObject,
    Qt,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import Application
from clubroom.common.domain.upgrade_notice import UPGRADE_LOG
from clubroom.common.files.crash_log import CrashLog
from clubroom.common.files.preferences import preferences_file
from clubroom.common.qt.dialogs import tell
from clubroom.common.qt.display import NoWindowError
from clubroom.common.qt.garbage import collect_only_on_this_thread
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.speed_tricks import switch_threads_often
from clubroom.common.windows_desktop import set_taskbar_id

# For how long after its dialog is closed the same error is not reported again.
_QUIET_MILLISECONDS = 1000
# Long enough for the window to be painted before Qt's sockets are loaded.
_MILLISECONDS_BEFORE_LISTENING = 250


def run_window(
    application: Application, data_folder: Path, build: Callable[[Theme], MainWindow]
) -> None:
    """Start Qt, and show the window that `build` makes until it is closed."""
    switch_threads_often()
    set_taskbar_id(application.taskbar_id)
    qt = start_qt()
    collect_only_on_this_thread(qt)
    qt.setApplicationName(f"clubroom-{application.name}")
    theme = Theme(qt, application, preferences_file(data_folder))
    qt.setWindowIcon(theme.icon)
    sys.excepthook = CrashDialog(CrashLog(data_folder))
    # Ctrl-C ends the process at once, since Qt's loop never gives Python's own handler a turn.
    # That is safe, because everything is saved as it happens.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    UPGRADE_LOG.addHandler(UpgradeDialog(qt))
    window = build(theme)
    window.show()
    listen = partial(_listen_for_launcher, application, data_folder, window)
    QTimer.singleShot(_MILLISECONDS_BEFORE_LISTENING, window, listen)
    qt.exec()
    window.remember_size()


def _listen_for_launcher(application: Application, data_folder: Path, window: MainWindow) -> None:
    """Let the launcher find this window, and bring it to the front."""
    try:
        from clubroom.common.qt.window_socket import WindowListener, WindowSocket
    except ImportError:  # Qt's sockets need a system library that its windows do not.
        return
    WindowListener(window, WindowSocket(application, data_folder))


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


def start_qt() -> QApplication:
    """Create Qt's application, or end the process with a message if it can't reach the screen.

    Qt aborts in that case, with no exception to catch, so its log is watched for the fatal line.
    """
    messages: list[str] = []

    def exit_if_fatal(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        messages.append(message.strip())
        if kind == QtMsgType.QtFatalMsg:
            print(f"Error: {NoWindowError(messages[0])}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(exit_if_fatal)
    qt = QApplication(["clubroom", "-style", "Fusion"])
    qInstallMessageHandler(None)
    return qt
