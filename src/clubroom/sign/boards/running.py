"""The file locks that tell whether a board is running on this computer, and on which monitor.

The system drops a lock when its process ends, even in a crash. Each board takes the first lock
that is free, since one set of books may drive several signs.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from clubroom.sign.controller.ports import BoardError


@contextmanager
def marked_as_running(folder: Path) -> Iterator[None]:
    """Hold a lock in a folder. If none can be made there, the board runs all the same."""
    with ExitStack() as held:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for number in count(1):
                if _try_to_hold(folder / f"{number}.lock", held):
                    break
        yield


@contextmanager
def monitor_reserved(folder: Path, monitor: int) -> Iterator[None]:
    """Keep other boards off a monitor, or raise `BoardError` if one is on it.

    A board that another covers can't tell, and would count showings that nobody saw. If no lock
    can be made, the board runs all the same.
    """
    with ExitStack() as held:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if not _try_to_hold(folder / f"{monitor}.lock", held):
                raise BoardError(
                    f"Another board is on monitor {monitor}.", "Stop it, or choose another monitor."
                )
        yield


def is_any_running(folder: Path) -> bool:
    """Whether any lock in a folder is held."""
    with ExitStack() as held, suppress(OSError):
        return not all(_try_to_hold(path, held) for path in folder.glob("*.lock"))
    return False


def _try_to_hold(path: Path, held: ExitStack) -> bool:
    import filelock  # Slow to load, and a window has no need of it until a board has run.

    try:
        held.enter_context(filelock.FileLock(path, timeout=0))
    except filelock.Timeout:
        return False
    return True
