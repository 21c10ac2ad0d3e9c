"""What the use cases need in order to have work done in the background."""

from collections.abc import Callable
from typing import Protocol


class RepeatingJob(Protocol):
    """Work that is done again and again on a thread of its own, such as a `Repeater`."""

    def run_now(self) -> None: ...

    def stop(self, seconds_to_wait: float = 0) -> None: ...

    def raise_any_error(self) -> None: ...


# Starts a job that does some work at once, and again after every so many seconds.
JobStarter = Callable[[Callable[[], object], float], RepeatingJob]
