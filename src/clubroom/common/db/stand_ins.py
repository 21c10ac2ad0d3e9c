"""Temporary databases, which stand in for a file that is not to be changed or is not yet made."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from clubroom.common.domain.errors import ClubroomError, DamagedError, StorageError


@contextmanager
def scratch_file() -> Iterator[Path]:
    """Give a path for a database that is removed afterwards.

    A failure to write it names the temporary folder. Any damage is for the caller to explain.
    """
    try:
        folder = TemporaryDirectory(prefix="clubroom-", ignore_cleanup_errors=True)
    except OSError as error:
        raise StorageError(
            f"Can't make a temporary file: {error.strerror}.", "Free some disk space."
        ) from error
    with folder:
        try:
            yield Path(folder.name) / "scratch.db"
        except StorageError as error:
            if isinstance(error, DamagedError) or folder.name not in error.cause:
                raise
            raise StorageError(
                f"Can't make a working copy in the temporary folder {Path(folder.name).parent}.",
                "Nothing was changed. Check that you may write there and that its disk has room.",
            ) from error


@contextmanager
def errors_naming(real: Path, instead_of: Path) -> Iterator[None]:
    """Make any refusal name the file that the user knows, and not its temporary stand-in."""
    try:
        yield
    except ClubroomError as error:
        if str(instead_of) not in error.cause:
            raise
        raise StorageError(error.cause.replace(str(instead_of), str(real)), error.remedy) from error
