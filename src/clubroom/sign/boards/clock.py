"""The computer's own clock."""

import time
from datetime import date

from clubroom.sign.controller.ports import StoppedError

_LONGEST_NAP = 0.1


class SystemClock:
    """Waits by the monotonic clock, which no change of the time of day can disturb."""

    def __init__(self) -> None:
        self._is_stopped = False

    def today(self) -> date:
        return date.today()

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while not self._is_stopped:
            if (left := end - time.monotonic()) <= 0:
                return
            time.sleep(min(left, _LONGEST_NAP))
        raise StoppedError

    def stop(self, *_: object) -> None:
        """Safe to call from a signal handler."""
        self._is_stopped = True
