"""The applications' windows, as the launcher sees them: closed, opening or open."""

import subprocess
import time
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from clubroom.common.domain.catalogue import Application
from clubroom.launcher.process import start_application

if TYPE_CHECKING:
    from clubroom.common.qt.window_socket import WindowSocket

# A process that has not answered by now may never, and must not stop another from being started.
_MOST_SECONDS_TO_OPEN = 15


class WindowState(Enum):
    """How far an application's window has got."""

    CLOSED = auto()
    OPENING = auto()
    OPEN = auto()


class _Start(NamedTuple):
    """A process whose window has not answered yet."""

    process: subprocess.Popen[bytes]
    arguments: tuple[str, ...]
    deadline: float


class Desktop:
    """The windows that use one data folder, whoever opened them."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._starts: dict[Application, _Start] = {}
        self._failure: str | None = None

    @property
    def failure(self) -> str | None:
        """A warning, if what was last started ended in an error before its window opened."""
        return self._failure

    def state_of(self, application: Application) -> WindowState:
        """Find out how an application stands at this moment."""
        socket = self._socket_of(application)
        if socket and socket.is_answered():
            self._starts.pop(application, None)
            return WindowState.OPEN
        start = self._starts.get(application)
        if not start:
            return WindowState.CLOSED
        if start.process.returncode is None and time.monotonic() < start.deadline:
            return WindowState.OPENING
        del self._starts[application]
        if start.process.returncode:
            command = " ".join(("clubroom", application.name, *start.arguments))
            self._failure = (
                f"{application.title} could not open. To see why, run “{command}” in a terminal."
            )
        return WindowState.CLOSED

    def go_to(self, application: Application, *arguments: str) -> None:
        """Bring an application's window to the front or, if it has none, start it."""
        self._failure = None
        socket = self._socket_of(application)
        if socket and socket.bring_forward():
            return
        if self.state_of(application) is WindowState.CLOSED:
            process = start_application(application, *arguments)
            deadline = time.monotonic() + _MOST_SECONDS_TO_OPEN
            self._starts[application] = _Start(process, arguments, deadline)

    def _socket_of(self, application: Application) -> "WindowSocket | None":
        try:  # Loaded this late so that the launcher is painted first.
            from clubroom.common.qt.window_socket import WindowSocket
        except ImportError:  # Qt's sockets need a system library that its windows do not.
            return None
        return WindowSocket(application, self._data_folder)
