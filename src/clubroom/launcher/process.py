"""Each application runs as a process of its own, so none can take another down."""

import signal
import subprocess
import sys
import threading

from clubroom.common.catalogue import Application
from clubroom.common.errors import ClubroomError


def start_application(application: Application) -> None:
    """Open its window, which outlives the launcher."""
    try:
        process = subprocess.Popen(
            _command(application), stdin=subprocess.DEVNULL, start_new_session=True
        )
    except OSError as error:
        raise ClubroomError(
            f"Can't start {application.title}: {error.strerror}.", "Start Clubroom again."
        ) from error
    threading.Thread(target=process.wait, daemon=True).start()


def run_application(application: Application) -> None:
    """Lend it this terminal until it ends. Ctrl-C is for it to answer meanwhile."""
    usual = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        subprocess.run(_command(application), check=False)
    finally:
        signal.signal(signal.SIGINT, usual)


def _command(application: Application) -> list[str]:
    return [sys.executable, "-P", "-m", "clubroom", application.name]
