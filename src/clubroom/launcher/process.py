"""Starting an application as a process of its own, so that none can take another down."""

import signal
import subprocess
import sys
import threading

from clubroom.common.cli.processes import clubroom_command, windowed_command
from clubroom.common.domain.catalogue import Application
from clubroom.common.domain.errors import ClubroomError


def start_application(application: Application, *arguments: str) -> subprocess.Popen[bytes]:
    """Open an application's window, which outlives the launcher."""
    command = windowed_command(application.name, *arguments)
    try:
        process = _start_detached(command)
    except OSError as error:
        raise ClubroomError(
            f"Can't start {application.title}: {error.strerror}.", "Start Clubroom again."
        ) from error
    # A process that has ended stays in the system's table until it is waited for.
    threading.Thread(target=process.wait, daemon=True).start()
    return process


def _start_detached(command: list[str]) -> subprocess.Popen[bytes]:
    """Start a process that neither Ctrl-C in this terminal nor closing it will end."""
    if sys.platform == "win32":
        # It gets a console of its own, unseen. With none at all, what it starts would open one.
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=subprocess.CREATE_NO_WINDOW,
        )
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)


def run_application(application: Application, *arguments: str) -> None:
    """Run an application in this terminal until it ends. Meanwhile it alone answers Ctrl-C."""
    # A handler that does nothing, since the application would inherit SIG_IGN.
    usual_handler = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        subprocess.run(clubroom_command(application.name, *arguments), check=False)
    finally:
        signal.signal(signal.SIGINT, usual_handler)
