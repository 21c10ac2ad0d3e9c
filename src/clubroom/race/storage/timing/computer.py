"""This computer's name and clocks."""

import platform
import sys
import time
from functools import cached_property

from clubroom.race.storage.timing.boot_id import read_boot_id


class ThisComputer:
    """The real computer that a desk runs on. It fulfils `controller.timing.ports.Computer`."""

    @cached_property
    def name(self) -> str:
        return platform.node().partition(".")[0] or "desk"

    @cached_property
    def boot(self) -> str | None:
        return read_boot_id()

    def steady(self) -> int:
        # Python's own monotonic clock stands still in sleep, or on Windows ticks only every 16 ms.
        if sys.platform == "win32":
            return time.perf_counter_ns() // 1_000_000
        clock = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
        return time.clock_gettime_ns(clock) // 1_000_000

    def time_of_day(self) -> int:
        return time.time_ns() // 1_000_000
