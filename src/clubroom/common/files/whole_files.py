"""Reading and replacing whole files, so that no failure leaves half a change."""

import contextlib
import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from clubroom.common.domain.errors import StorageError

LARGEST_FILE = 100_000_000  # In bytes.
_START_OF_A_DATABASE = b"SQLite format 3"
_BYTES_PER_READ = 65_536
_SECONDS_TO_WAIT_FOR_LOCK = 10
_RETRIES_WHILE_IN_USE = 50 if sys.platform == "win32" else 0
_SECONDS_BETWEEN_RETRIES = 0.02

Result = TypeVar("Result")


def read_file(path: Path) -> bytes | None:
    """Return a file's contents, or None if there is no such file."""
    contents = bytearray()
    try:
        with _retry_while_in_use(lambda: path.open("rb")) as file:
            # In pieces, since Windows sets aside all the memory that one read asks for.
            while len(contents) <= LARGEST_FILE and (piece := file.read(_BYTES_PER_READ)):
                contents += piece
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StorageError(
            f"Can't read {path}: {error.strerror}.", "Check that it is a file that you may open."
        ) from error
    require_readable_size(path, len(contents))
    return bytes(contents)


def require_readable_size(path: Path, size: int) -> None:
    """Refuse a file of more bytes than Clubroom reads."""
    if size > LARGEST_FILE:
        raise StorageError(
            f"{path} is larger than {LARGEST_FILE // 1_000_000} MB.",
            "Check that it is the right file.",
        )


def update_file(path: Path, change: Callable[[bytes | None], bytes]) -> None:
    """Replace a file with `change(its contents)`, while other copies wait their turn."""
    target = Path(os.path.realpath(path))  # A link to a shared file must stay a link.
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _locked(target):
            _replace(target, change(read_file(target)))
    except OSError as error:
        if error.errno == errno.ENOSPC:
            remedy = "Free some disk space."
        else:
            remedy = "Check that you may write there, or set CLUBROOM_HOME to another folder."
        raise StorageError(f"Can't save {path}: {error.strerror}.", remedy) from error


def export_file(path: Path, contents: bytes) -> None:
    """Write a file that the user asked for, whole or not at all."""
    try:
        target = Path(os.path.realpath(path))
        if target.suffix != path.suffix and _is_a_database(target):
            # The user agreed to replace an export, and not a race or the books.
            raise OSError(errno.EINVAL, f"It is a link to the database {target}")
        # With no lock to take turns by, each writer needs a draft of its own.
        _replace(target, contents, draft_suffix=f"clubroom-{os.getpid()}")
    except OSError as error:
        remedy = "Choose another place."
        if sys.platform == "win32" and isinstance(error, PermissionError):
            remedy = "Close it if another program has it open, or choose another place."
        raise StorageError(f"Can't save {path}: {error.strerror}.", remedy) from error


def _is_a_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_START_OF_A_DATABASE)) == _START_OF_A_DATABASE


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    import filelock  # Slow to load, and not needed until something is saved.

    try:
        with filelock.FileLock(f"{path}.lock", timeout=_SECONDS_TO_WAIT_FOR_LOCK):
            yield
    except filelock.Timeout as error:
        raise StorageError(
            f"Another copy of Clubroom is holding {path}.", "Close that copy if it is stuck."
        ) from error


def _replace(path: Path, contents: bytes, draft_suffix: str = "clubroom-new") -> None:
    """Write a draft beside the file and rename it over the file, which is one atomic step."""
    if path.exists() and not os.access(path, os.W_OK):  # Renaming over it would get round that.
        raise PermissionError(errno.EACCES, "The file is read-only")
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    draft = path.with_name(f"{path.name}.{draft_suffix}")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            sync_to_disk(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        _retry_while_in_use(partial(draft.replace, path))
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def _retry_while_in_use(action: Callable[[], Result]) -> Result:
    """Do something to a file, and wait a moment for it if another program is in the way.

    Windows refuses to replace a file while anything reads it, be that only a virus scanner.
    """
    for _ in range(_RETRIES_WHILE_IN_USE):
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(_SECONDS_BETWEEN_RETRIES)
    return action()


def sync_to_disk(descriptor: int) -> None:
    """Wait until what was written to an open file would survive a power cut."""
    if sys.platform == "darwin":  # There fsync gets it only as far as the drive's own cache.
        import fcntl

        with contextlib.suppress(OSError):  # Some disks, such as a network's, offer only fsync.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Make a rename survive a power cut, where the system can. The change is made either way."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync_to_disk(descriptor)
        finally:
            os.close(descriptor)
