"""Work that is done again and again, where it can hold nothing up."""

import time
from collections.abc import Callable
from threading import Event, Thread


class Repeater:
    """Works at least once, and rests at least as long. The work must be safe to abandon."""

    def __init__(self, work: Callable[[], object], seconds: float) -> None:
        self._work = work
        self._seconds = seconds
        self._nudged = Event()
        self._is_stopped = False
        self._fault: Exception | None = None
        self._thread = Thread(target=self._repeat, daemon=True)
        self._thread.start()

    def run_now(self) -> None:
        self._nudged.set()

    def stop(self, seconds_to_wait: float = 0) -> None:
        self._is_stopped = True
        self.run_now()
        self._thread.join(seconds_to_wait)

    def raise_any_error(self) -> None:
        """An unexpected error does not end the work, but its owner must hear of it."""
        fault, self._fault = self._fault, None
        if fault:
            raise fault

    def _repeat(self) -> None:
        last_fault = ""
        while True:
            began = time.monotonic()
            try:
                self._work()
            except Exception as fault:
                if repr(fault) != last_fault:
                    self._fault, last_fault = fault, repr(fault)
            self._nudged.wait(max(self._seconds, time.monotonic() - began))
            self._nudged.clear()
            if self._is_stopped:
                return
