"""Following a file that a chip reader's software is still writing."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.files.whole_files import require_readable_size
from clubroom.race.storage.chips.reader_file import LineDecoder

_BYTES_TO_COMPARE = 1024


class NewLines(NamedTuple):
    """Whole lines of one file. `begins_file` says that the first of them is its line 1."""

    lines: list[str]
    begins_file: bool


class FileFollower:
    """A source of each whole line that is written at a path, once and in order.

    It stores nothing, so a new follower begins again from the top. The file is open only during
    a poll, since Windows could not rename it otherwise.
    """

    def __init__(self, path: Path) -> None:
        self.is_there = False
        self._path = path
        self._read_so_far: _ReadPosition | None = None

    def poll(self) -> list[NewLines]:
        """Give what is new: nothing, one file's lines, or an old file's last and a new one's first.

        A file that is not there yet has no lines. After a `ClubroomError`, poll again.
        """
        try:
            return self._poll()
        except OSError as error:
            raise StorageError(
                f"{self._path} can't be read: {error.strerror}.",
                "Check its drive, and that the reader's software lets others read it.",
            ) from error

    def _poll(self) -> list[NewLines]:
        # All reading comes before any progress is noted, so that a failure loses nothing.
        old = self._read_so_far
        identity = _identity_of(self._path)
        self.is_there = identity is not None
        tail = None
        if old and identity != old.identity:
            tail = self._unread_after_renaming(old)
        if identity is None:  # The software may still be writing to the file under its new name.
            return old.advance(tail) if old and tail else []
        if old and tail is None:
            unread = old.unread_in(self._path, identity)
            if unread is not None:  # It is the same file, or a longer copy in its place.
                old.identity = identity
                return old.advance(unread)
        new = _ReadPosition(identity)
        contents = new.unread_in(self._path, identity)
        if contents is None:  # It was renamed during this very poll.
            return []
        first_lines = new.advance(contents)
        self._read_so_far = new
        if old and tail is not None:
            with suppress(ClubroomError):  # An old file that was no text had no reads to lose.
                return old.advance(tail, is_last=True) + first_lines
        return first_lines

    def _unread_after_renaming(self, old: "_ReadPosition") -> bytes | None:
        """Find the old file under another name in its folder, and give what was added to it."""
        with suppress(FileNotFoundError):
            for path in self._path.parent.iterdir():
                # A deleted file's identity is reused, and an empty one left nothing to compare.
                may_be_it = old.has_begun or self._path.stem in path.name
                if may_be_it and _is_file_with(old.identity, path):
                    return old.unread_in(path, old.identity)
        return None


class _ReadPosition:
    """How far one file has been read, and enough of its bytes to know it again."""

    def __init__(self, identity: int) -> None:
        self.identity = identity
        self._position = 0
        self._first_bytes = b""
        self._latest_bytes = b""
        self._decoder = LineDecoder()
        self._has_given_lines = False

    @property
    def has_begun(self) -> bool:
        return self._position > 0

    def unread_in(self, path: Path, identity: int) -> bytes | None:
        """Give the bytes after those already read, or None if the file no longer holds those.

        Its size alone would not show that a file was emptied and has since grown longer.
        """
        with suppress(FileNotFoundError), path.open("rb") as file:
            if os.fstat(file.fileno()).st_ino != identity:
                # Not None: that would mean a truncation. The next poll will find the file.
                return b""
            first_bytes = file.read(len(self._first_bytes))
            file.seek(self._position - len(self._latest_bytes))
            latest_bytes = file.read(len(self._latest_bytes))
            if (first_bytes, latest_bytes) == (self._first_bytes, self._latest_bytes):
                return file.read()
        return None

    def advance(self, unread: bytes, is_last: bool = False) -> list[NewLines]:
        """Note these bytes as read, and give any lines that they complete."""
        self._position += len(unread)
        self._first_bytes = (self._first_bytes + unread[:_BYTES_TO_COMPARE])[:_BYTES_TO_COMPARE]
        self._latest_bytes = (self._latest_bytes + unread[-_BYTES_TO_COMPARE:])[-_BYTES_TO_COMPARE:]
        lines = self._decoder.decode(unread, is_last)
        if not lines:
            return []
        begins_file = not self._has_given_lines
        self._has_given_lines = True
        return [NewLines(lines, begins_file)]


def _identity_of(path: Path) -> int | None:
    """Give the number that stays with a file when it is renamed, or None if there is no file.

    What is too large to be read, or might never end, is refused.
    """
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    require_readable_size(path, status.st_size)
    return status.st_ino


def _is_file_with(identity: int, path: Path) -> bool:
    try:
        return path.stat().st_ino == identity and path.is_file()
    except OSError:  # Another file in the folder is none of our business.
        return False
