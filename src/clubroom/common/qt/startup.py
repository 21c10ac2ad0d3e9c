"""Starting Qt and an application's window."""

import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import Application
from clubroom.common.domain.upgrade_notice import UPGRADE_LOG
from clubroom.common.files.crash_log import CrashLog
from clubroom.common.files.preferences import preferences_file
from clubroom.common.qt.display import NoWindowError
from clubroom.common.qt.garbage import collect_only_on_this_thread
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.unprompted_dialogs import CrashDialog, UpgradeDialog
from clubroom.common.speed_tricks import switch_threads_often
from clubroom.common.windows_desktop import set_taskbar_id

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
    # That is safe, because everything is saved as it happens, or else the user has been told.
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
