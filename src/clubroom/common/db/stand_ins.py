"""Temporary databases, which stand in for a file that is not to be changed or is not yet made."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from clubroom.common.domain.errors import ClubroomError, StorageError


@contextmanager
def scratch_file() -> Iterator[Path]:
    """Give a path for a database that is removed afterwards."""
    try:
        folder = TemporaryDirectory(prefix="clubroom-", ignore_cleanup_errors=True)
    except OSError as error:
        raise StorageError(
            f"Can't make a temporary file: {error.strerror}.", "Free some disk space."
        ) from error
    with folder:
        yield Path(folder.name) / "scratch.db"


@contextmanager
def errors_naming(real: Path, instead_of: Path) -> Iterator[None]:
    """Make any refusal name the file that the user knows, and not its temporary stand-in."""
    try:
        yield
    except ClubroomError as error:
        if str(instead_of) not in error.cause:
            raise
        raise StorageError(error.cause.replace(str(instead_of), str(real)), error.remedy) from error
