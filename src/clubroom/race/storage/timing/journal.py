"""The files in which this computer keeps the finish line's changes. They are only ever added to.

Each line is the format's version, a space, and one change as JSON. A line is written in one go, so
several programs can share a file. Its line break comes first, so that a line which a crash has cut
short can't spoil the next.

An optional field needs no new version, since a reader passes over any field that it does not know.
"""

import errno
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from clubroom.common.domain.errors import StorageError
from clubroom.common.files.whole_files import sync_folder, sync_to_disk
from clubroom.race.model.timing.marks import Change
from clubroom.race.storage.timing.change_format import decode_change, encode_change

_VERSION = b"1"
# Windows finds a file's end and then writes there, so two programs could write over each other.
_APPENDING_IS_ATOMIC = sys.platform != "win32"
_SECONDS_TO_WAIT_FOR_A_TURN = 5
_SECONDS_BETWEEN_ASKING = 0.002


class _ChangeReader:
    """The reader of a file of changes, which each time reads only what has been added to it.

    Two programs may both write the same change, and the first counts.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._bytes_read = 0
        self.changes: list[Change] = []
        self.ids: set[str] = set()
        self.unreadable_lines = 0

    def catch_up(self) -> None:
        """Read the new lines, or raise OSError. A file that is not there has none."""
        try:
            with self._path.open("rb") as file:
                file.seek(self._bytes_read)
                added = file.read()
        except (FileNotFoundError, NotADirectoryError):
            return
        *lines, last_line = added.split(b"\n")
        self._bytes_read += len(added)
        if last_line.endswith(b"}"):
            lines.append(last_line)
        else:  # Another program may still be writing it.
            self._bytes_read -= len(last_line)
        for line in lines:
            if change := _change_on(line):
                self.add(change)
            elif line.endswith(b"}"):  # One that was cut short was never confirmed, and is no loss.
                self.unreadable_lines += 1

    def add(self, change: Change) -> None:
        if change.id not in self.ids:
            self.ids.add(change.id)
            self.changes.append(change)


class JournalFile:
    """The file of this computer's own changes, each on the disk before it is shown (R10)."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._reader = _ChangeReader(path)
        self._warnings: list[str] = []

    @property
    def warnings(self) -> list[str]:
        return self._warnings

    def read(self) -> Sequence[Change]:
        """Read every change that can be read. Anything else becomes a warning."""
        warnings = []
        try:
            self._reader.catch_up()
        except OSError as error:
            cause = f"Can't read the journal {self._path}: {error.strerror}."
            warnings.append(f"{cause} Mend that, since it may hold times that were never sent.")
        if self._reader.unreadable_lines:
            warnings.append(
                f"{self._path} has lines that are damaged or from a newer Clubroom "
                f"({self._reader.unreadable_lines}). They are left as they are. "
                "Check the finish line's log for gaps."
            )
        self._warnings = warnings
        return self._reader.changes

    def append(self, *changes: Change) -> None:
        """Add changes in one write. They are on the disk when this returns."""
        try:
            self._write_through(b"".join(map(_line_for, changes)))
        except OSError as error:
            raise StorageError(
                f"Can't write the journal {self._path}: {error.strerror}.",
                "Changes are safe only once the database has them. Check that disk.",
            ) from error

    def _write_through(self, lines: bytes) -> None:
        folder = self._path.parent
        is_new = not self._path.exists()
        if is_new:
            folder.mkdir(parents=True, exist_ok=True)
        with self._path.open("ab", buffering=0) as file:
            with _turn_to_append(self._path):
                written = file.write(lines)
            if written < len(lines):
                raise OSError(0, "The disk is full")
            sync_to_disk(file.fileno())
        if is_new:  # Or a power cut could lose the file's name, and its folder's.
            sync_folder(folder)
            sync_folder(folder.parent)


class MirrorFile:
    """This computer's spare copy of all it has seen in the stored log, in the journal's format."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._reader = _ChangeReader(path)

    def read(self) -> Sequence[Change]:
        with suppress(OSError):
            self._reader.catch_up()
        return self._reader.changes

    def add_missing(self, changes: Sequence[Change]) -> None:
        missing = [change for change in changes if change.id not in self._reader.ids]
        if not missing:
            return
        for change in missing:
            self._reader.add(change)
        lines = b"".join(map(_line_for, missing))
        with (
            suppress(OSError),
            self._path.open("ab", buffering=0) as file,
            _turn_to_append(self._path),
        ):
            file.write(lines)


@contextmanager
def _turn_to_append(path: Path) -> Iterator[None]:
    """Keep other programs from adding to a file meanwhile, where the system does not."""
    if _APPENDING_IS_ATOMIC:
        yield
        return
    import filelock  # Slow to load.

    lock = filelock.FileLock(f"{path}.lock", timeout=_SECONDS_TO_WAIT_FOR_A_TURN)
    try:
        with lock.acquire(poll_interval=_SECONDS_BETWEEN_ASKING):
            yield
    except filelock.Timeout as error:
        raise OSError(errno.EBUSY, "Another copy of Clubroom is holding it") from error


def _line_for(change: Change) -> bytes:
    return b"\n" + _VERSION + b" " + encode_change(change).encode()


def _change_on(line: bytes) -> Change | None:
    """Read a line's change, or return None if it is blank, damaged or of another version."""
    version, _, text = line.partition(b" ")
    if version != _VERSION:
        return None
    try:
        return decode_change(text)
    except (ValueError, ArithmeticError, RecursionError):
        return None
