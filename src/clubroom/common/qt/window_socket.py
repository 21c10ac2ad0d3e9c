"""The local socket at which an open window can be found, and asked to come to the front.

It is a Unix socket, or a named pipe on Windows, that only its own user may use.
"""

import hashlib
import os
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication, QWidget

from clubroom.common.domain.catalogue import Application

_COME_FORWARD = b"raise\n"
_MILLISECONDS_TO_WAIT = 200
_ANY_PROCESS = -1  # Windows's ASFW_ANY.


class WindowSocket:
    """The address of one application's window, for one data folder on one display."""

    def __init__(self, application: Application, data_folder: Path) -> None:
        displays = [os.environ.get(name, "") for name in ("DISPLAY", "WAYLAND_DISPLAY")]
        place = ascii([os.path.realpath(data_folder), QApplication.platformName(), *displays])
        # A digest, since the whole address may have only about 100 characters.
        digest = hashlib.sha256(place.encode()).hexdigest()[:16]
        self.address = f"clubroom-{application.name}-{digest}"
        # Otherwise Qt uses the temporary folder, which on Linux other users share.
        private_folder = os.environ.get("XDG_RUNTIME_DIR", "")
        if sys.platform == "linux" and os.access(private_folder, os.W_OK):
            self.address = f"{private_folder}/{self.address}"

    def is_answered(self) -> bool:
        """Whether a window is listening. One that was killed is not."""
        return self._send(b"")

    def bring_forward(self) -> bool:
        """Ask the window to come to the front, and say whether there was one to ask."""
        if sys.platform == "win32":
            import ctypes

            # Windows lets a process take the foreground only with the leave of the one that has it.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        return self._send(_COME_FORWARD)

    def _send(self, message: bytes) -> bool:
        # On Windows a message is sent only as the window reads it. So the socket outlives this
        # call, in case the window is busy for now.
        socket = QLocalSocket(QApplication.instance())
        socket.disconnected.connect(socket.deleteLater)
        socket.connectToServer(self.address)
        if not socket.waitForConnected(_MILLISECONDS_TO_WAIT):
            socket.deleteLater()
            # A window that is too busy to answer is still there.
            return socket.error() == QLocalSocket.LocalSocketError.SocketTimeoutError
        if message:
            socket.write(message)
            socket.waitForBytesWritten(_MILLISECONDS_TO_WAIT)
        socket.disconnectFromServer()
        return True


class WindowListener(QObject):
    """A window's end of its socket, which brings the window to the front when asked.

    Of two windows of one application the first listens. Once that has gone, the other takes over
    when it is next used.
    """

    def __init__(self, window: QWidget, socket: WindowSocket) -> None:
        super().__init__(window)
        self._window = window
        self._socket = socket
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        window.windowHandle().activeChanged.connect(self._listen)
        if qt := QApplication.instance():
            qt.aboutToQuit.connect(self._server.close)  # That removes the socket's file.
        self._listen()

    def _listen(self) -> None:
        if self._server.isListening() or not self._window.isVisible():
            return
        if not self._socket.is_answered():
            QLocalServer.removeServer(self._socket.address)  # A killed window leaves its file.
            self._server.listen(self._socket.address)

    def _accept(self) -> None:
        while connection := self._server.nextPendingConnection():
            connection.readyRead.connect(self._come_forward)
            connection.disconnected.connect(connection.deleteLater)
            if connection.bytesAvailable():
                self._come_forward()

    def _come_forward(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        front = QApplication.activeModalWidget() or window
        front.raise_()
        front.activateWindow()
