"""Repeating some work on a thread of its own, so that it holds nothing else up."""

import time
from collections.abc import Callable
from threading import Event, Thread


class Repeater:
    """A thread that calls `work` at once, and then again and again until it is stopped.

    Between calls it rests for `seconds`, or for as long as the work took if that is longer. The
    program does not wait for it on exit, so the work must be safe to abandon.
    """

    def __init__(self, work: Callable[[], object], seconds: float) -> None:
        self._work = work
        self._seconds_to_rest = seconds
        self._wake_up = Event()
        self._is_stopped = False
        self._unreported_error: Exception | None = None
        self._last_error_text = ""
        self._thread = Thread(target=self._repeat, daemon=True)
        self._thread.start()

    def run_now(self) -> None:
        """Cut the thread's rest short."""
        self._wake_up.set()

    def stop(self, seconds_to_wait: float = 0) -> None:
        """End the repeating, and wait this long at most for a call that is under way."""
        self._is_stopped = True
        self._wake_up.set()
        self._thread.join(seconds_to_wait)

    def raise_any_error(self) -> None:
        """Raise, on the caller's thread, any new error that the work has met.

        An error does not end the repeating. One that keeps recurring is raised only once.
        """
        error, self._unreported_error = self._unreported_error, None
        if error:
            raise error

    def _repeat(self) -> None:
        while True:
            began = time.monotonic()
            self._work_once()
            seconds_worked = time.monotonic() - began
            self._wake_up.wait(max(self._seconds_to_rest, seconds_worked))
            self._wake_up.clear()
            if self._is_stopped:
                return

    def _work_once(self) -> None:
        try:
            self._work()
        except Exception as error:
            if repr(error) != self._last_error_text:
                self._last_error_text = repr(error)
                self._unreported_error = error
