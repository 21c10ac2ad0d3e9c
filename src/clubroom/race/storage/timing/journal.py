"""The finish line's changes on this computer, in files that only ever grow."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from clubroom.common.domain.errors import StorageError
from clubroom.common.files.whole_files import sync_folder
from clubroom.race.model.timing.marks import Change
from clubroom.race.storage.timing.change_format import decode_change, encode_change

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
        line = _line_of(change)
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


class MirrorFile:
    """In the journal's format. Two programs may both write a change, and the first counts."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: set[str] = set()

    def read(self) -> list[Change]:
        changes = {each.id: each for each in JournalFile(self._path).read()}
        self._known = set(changes)
        return list(changes.values())

    def take_in(self, changes: Sequence[Change]) -> None:
        if new := [each for each in changes if each.id not in self._known]:
            with suppress(OSError), self._path.open("ab", buffering=0) as file:
                file.write(b"".join(map(_line_of, new)))
                self._known.update(each.id for each in new)


def _line_of(change: Change) -> bytes:
    """The line break comes first, so that a line cut short can't spoil the next."""
    return b"\n" + _VERSION + b" " + encode_change(change).encode()


def _change_on(line: bytes) -> Change | None:
    version, _, text = line.partition(b" ")
    with suppress(ValueError, ArithmeticError, RecursionError):
        return decode_change(text) if version == _VERSION else None
    return None
