"""The computer's own clock."""

import os
import time
from datetime import datetime
from pathlib import Path

from clubroom.sign.controller.ports import StoppedError

_SECONDS_BETWEEN_STOP_CHECKS = 0.1


class SystemClock:
    """The real clock of a running board, whose waiting can be stopped.

    It waits by the monotonic clock, which no change of the time of day can disturb. It also stops
    once `stop_file` exists, since Windows has no signal by which another program could ask it to.
    """

    def __init__(self, stop_file: Path | None = None) -> None:
        self._stop_file = stop_file
        self._is_stopped = False

    @property
    def now(self) -> datetime:
        return datetime.now()

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while not self._should_stop():
            seconds_left = end - time.monotonic()
            if seconds_left <= 0:
                return
            time.sleep(min(seconds_left, _SECONDS_BETWEEN_STOP_CHECKS))
        raise StoppedError

    def stop(self, *_: object) -> None:
        """End this wait and every later one. It is safe to use as a signal handler."""
        self._is_stopped = True

    def _should_stop(self) -> bool:
        if self._stop_file and os.path.lexists(self._stop_file):
            self.stop()
        return self._is_stopped
