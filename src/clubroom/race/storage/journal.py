"""The changes that were made at this computer, in a file that only ever grows."""

import os
from contextlib import suppress
from pathlib import Path

from clubroom.common.errors import StorageError
from clubroom.common.files import sync_folder
from clubroom.race.model.marks import Change
from clubroom.race.storage.changes import decoded, encoded

_VERSION = b"1"


class JournalFile:
    """Each line is a version and one change, and is written in one go, so programs can share it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._warnings: list[str] = []

    @property
    def warnings(self) -> list[str]:
        return self._warnings

    def read(self) -> list[Change]:
        try:
            lines = self._path.read_bytes().split(b"\n")
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            cause = f"Can't read the journal {self._path}: {error.strerror}."
            self._warnings = [f"{cause} Mend that, since it may hold times that were never sent."]
            return []
        changes = [change for line in lines if (change := _change_on(line))]
        # A line that was cut short was never confirmed, and nothing is lost with it.
        if unread := sum(line.endswith(b"}") for line in lines) - len(changes):
            self._warnings = [
                f"{self._path} has lines that are damaged or from a newer Clubroom ({unread}). "
                "They are left as they are. Check the finish line's log for gaps."
            ]
        return changes

    def append(self, change: Change) -> None:
        """It is on the disk when this returns."""
        # The line break comes first, so that a line cut short can't spoil the next.
        line = b"\n" + _VERSION + b" " + encoded(change).encode()
        try:
            if is_new := not self._path.exists():
                self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab", buffering=0) as file:
                if file.write(line) < len(line):
                    raise OSError(0, "The disk is full")
                os.fsync(file.fileno())
            for folder in self._path.parents[:2] if is_new else ():
                sync_folder(folder)
        except OSError as error:
            raise StorageError(
                f"Can't write the journal {self._path}: {error.strerror}.",
                "Changes are safe only once the database has them. Check that disk.",
            ) from error


def _change_on(line: bytes) -> Change | None:
    version, _, text = line.partition(b" ")
    with suppress(ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
        return decoded(text) if version == _VERSION else None
    return None
