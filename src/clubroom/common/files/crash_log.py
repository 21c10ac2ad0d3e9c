"""Keeping the details of an unexpected error, and telling the user where they are."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from clubroom import __version__
from clubroom.common.parsing.passwords import without_passwords

_MOST_BYTES = 1_000_000  # A longer log is set aside, and a new one is begun.


class CrashLog:
    """The file that keeps tracebacks, so that users are never shown one. It holds no password."""

    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / "errors.log"

    def report(self, error: BaseException) -> str:
        """Log the error, and return what to tell the user."""
        apology = "Clubroom ran into an unexpected problem. Everything already saved is safe."
        try:
            self._append(error)
        except OSError:
            details = without_passwords(repr(error))
            return f"{apology} The details ({details}) could not be written to {self._path}."
        return f"{apology} If you report it, please include {self._path}."

    def _append(self, error: BaseException) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.exists() and self._path.stat().st_size > _MOST_BYTES:
            self._path.replace(self._path.with_suffix(".old.log"))
        with self._path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            when = datetime.now().astimezone().isoformat(timespec="seconds")
            system = f"Python {platform.python_version()} on {platform.system()}"
            print(f"\n{when} Clubroom {__version__}, {system}", file=log)
            log.write(without_passwords("".join(traceback.format_exception(error))))
