"""The lock that keeps two threads from solving the same tables at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from clubroom.common.domain.progress import Progress

_SECONDS_BETWEEN_REPORTS = 0.1


class SolvingLock:
    """A lock whose waiters report the holder's progress, and so can show it and be cancelled."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._fraction_done = 0.0

    @contextmanager
    def held(self, progress: Progress) -> Iterator[Progress]:
        """Wait for the lock, and give the block the progress to which it should report."""

        def report(fraction_done: float) -> None:
            self._fraction_done = fraction_done
            progress(fraction_done)

        while not self._lock.acquire(timeout=_SECONDS_BETWEEN_REPORTS):
            progress(self._fraction_done)
        try:
            yield report
        finally:
            self._lock.release()
