"""Starting Qt, and catching what goes wrong around a window."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QWidget

from clubroom.common.domain.catalogue import Application
from clubroom.common.files.crash_log import CrashLog
from clubroom.common.files.preferences import preferences_file
from clubroom.common.qt.dialogs import tell
from clubroom.common.qt.display import NoWindowError
from clubroom.common.qt.look.theme import Theme


def run_window(
    application: Application, data_folder: Path, build: Callable[[Theme], QWidget]
) -> None:
    """Show the application's window until it is closed."""
    qt = start_qt()
    qt.setApplicationName(f"clubroom-{application.name}")
    theme = Theme(qt, application, preferences_file(data_folder))
    qt.setWindowIcon(theme.icon)
    sys.excepthook = CrashDialog(CrashLog(data_folder))
    # Qt's loop never gives Python's own handler a turn. Everything is saved as it happens.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = build(theme)
    window.show()
    qt.exec()


class CrashDialog:
    """Takes an unexpected error to the log and to a plain dialog. The window stays open."""

    def __init__(self, log: CrashLog) -> None:
        self._log = log
        self._last = ""

    def __call__(
        self, kind: type[BaseException], error: BaseException, _: TracebackType | None
    ) -> None:
        if repr(error) != self._last:  # A fault in drawing comes back with every repaint.
            self._last = repr(error)
            message = self._log.report(error)
            QTimer.singleShot(0, lambda: self._show(message))

    def _show(self, message: str) -> None:
        tell(QApplication.activeWindow(), "Something went wrong", message)
        QTimer.singleShot(1000, self._forget)

    def _forget(self) -> None:
        self._last = ""


def start_qt() -> QApplication:
    """Qt aborts if it can't reach the screen, so its last words become a message of ours."""
    complaints: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        complaints.append(message.strip())
        if kind == QtMsgType.QtFatalMsg:
            print(f"Error: {NoWindowError(complaints[0])}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(listen)
    qt = QApplication(["clubroom", "-style", "Fusion"])
    qInstallMessageHandler(None)
    return qt
