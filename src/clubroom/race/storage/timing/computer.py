"""This computer's name and clocks."""

import platform
import sys
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path


class ThisComputer:
    """The real computer that a desk runs on. It fulfils `controller.timing.ports.Computer`."""

    @cached_property
    def name(self) -> str:
        return platform.node().partition(".")[0] or "desk"

    @cached_property
    def boot(self) -> str | None:
        with suppress(OSError):  # Only Linux has one.
            return Path("/proc/sys/kernel/random/boot_id").read_text("ascii").strip()
        return None

    def steady(self) -> int:
        # Python's own monotonic clock stands still in sleep, except on Windows.
        if sys.platform == "win32":
            return time.monotonic_ns() // 1_000_000
        clock = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
        return time.clock_gettime_ns(clock) // 1_000_000

    def time_of_day(self) -> int:
        return time.time_ns() // 1_000_000
