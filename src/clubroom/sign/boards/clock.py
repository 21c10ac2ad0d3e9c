"""The computer's own clock."""

import time
from datetime import datetime

from clubroom.sign.controller.ports import StoppedError

_SECONDS_BETWEEN_STOP_CHECKS = 0.1


class SystemClock:
    """The real clock of a running board, whose waiting can be stopped.

    It waits by the monotonic clock, which no change of the time of day can disturb.
    """

    def __init__(self) -> None:
        self._is_stopped = False

    @property
    def now(self) -> datetime:
        return datetime.now()

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while not self._is_stopped:
            seconds_left = end - time.monotonic()
            if seconds_left <= 0:
                return
            time.sleep(min(seconds_left, _SECONDS_BETWEEN_STOP_CHECKS))
        raise StoppedError

    def stop(self, *_: object) -> None:
        """End this wait and every later one. It is safe to use as a signal handler."""
        self._is_stopped = True
