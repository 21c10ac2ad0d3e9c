"""A runner's result: a time or a reason for having none, and the source that it came from."""

from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.errors import field_error
from clubroom.race.model.timing.times import RaceTime

# A gun time and a chip time may have been rounded differently.
_MILLISECONDS_LOST_IN_ROUNDING = 1000


class NonFinishReason(StrEnum):
    """The reason why a runner has no time."""

    DID_NOT_START = "did not start"
    DID_NOT_FINISH = "did not finish"
    DISQUALIFIED = "disqualified"

    @property
    def code(self) -> str:
        """The abbreviation that results use, such as DNF."""
        return _REASON_CODES[self]


_REASON_CODES = {
    NonFinishReason.DID_NOT_START: "DNS",
    NonFinishReason.DID_NOT_FINISH: "DNF",
    NonFinishReason.DISQUALIFIED: "DQ",
}


class TimeSource(StrEnum):
    """Where a runner's time came from. `reported_times` decides which source counts."""

    TYPED = "typed"  # Entered for one runner at the desk.
    IMPORTED = "imported"  # Read from a results file.
    TAPPED = "tapped"  # A key was pressed as the runner crossed the line.
    STOPWATCH = "stopwatch"  # Read from a stopwatch's list of times.
    CHIP = "chip"  # A mat read the runner's chip.
    PHONE = "phone"  # A marshal's phone noted the runner at a checkpoint.

    @property
    def is_from_finish_line(self) -> bool:
        """Whether this source's times are worked out from marks or reads, and so may yet move."""
        return self in _SOURCES_AT_THE_LINE


# Those that can give a runner's result. A checkpoint's phone gives only splits.
RESULT_SOURCES = tuple(source for source in TimeSource if source is not TimeSource.PHONE)
# Those that have lists to pair, in the order in which they count. Both give way to all the others.
FINISH_LINE_SOURCES = (TimeSource.TAPPED, TimeSource.STOPWATCH)
_SOURCES_AT_THE_LINE = (TimeSource.CHIP, *FINISH_LINE_SOURCES)


class Outcome(NamedTuple):
    """A runner's result: a gun time, a reason for having none, or neither as yet (R2).

    The gun time runs from the starting gun. The chip time runs from when
    the runner crossed the start line. `miles` is how far a runner got before dropping out.
    Of two runners with equal times, the one with the lower `order` is placed first.
    `is_chip_time_read` says that the chip time was worked out from reads, and so is not stored.
    """

    time: RaceTime | None = None
    chip_time: RaceTime | None = None
    reason: NonFinishReason | None = None
    miles: Decimal | None = None
    source: TimeSource | None = None
    order: int = 0
    is_chip_time_read: bool = False

    def __str__(self) -> str:
        if self.time:
            return self.time.unrounded
        if self.reason:
            return self.reason.code
        return "no time"

    @property
    def is_known(self) -> bool:
        """Whether there is a time or a reason for having none."""
        return bool(self.time or self.reason)

    @property
    def is_from_finish_line(self) -> bool:
        """Whether the time is a chip's, a tap's or a stopwatch's, and not typed or imported."""
        return self.source in _SOURCES_AT_THE_LINE

    @property
    def is_disqualification(self) -> bool:
        return self.reason is NonFinishReason.DISQUALIFIED

    @property
    def recorded_chip_time(self) -> RaceTime | None:
        """The chip time if it was typed or imported."""
        return None if self.is_chip_time_read else self.chip_time

    @property
    def has_slower_chip(self) -> bool:
        """Whether the chip time exceeds the gun time by more than rounding can explain."""
        if not (self.time and self.chip_time):
            return False
        excess = self.chip_time.milliseconds - self.time.milliseconds
        return excess > _MILLISECONDS_LOST_IN_ROUNDING

    def miles_run_of(self, whole_distance: Decimal) -> Decimal:
        """Say how many of an event's miles count as run: all of them, except after DNS or DNF."""
        if self.reason is NonFinishReason.DID_NOT_START:
            return Decimal(0)
        if self.reason is NonFinishReason.DID_NOT_FINISH:
            return min(self.miles or Decimal(0), whole_distance)
        return whole_distance

    def says_the_same_as(self, other: "Outcome") -> bool:
        """Whether two outcomes agree in everything but their source and their order."""
        return (
            self.time == other.time
            and self.chip_time == other.chip_time
            and self.reason == other.reason
            and self.miles == other.miles
        )

    def without_read_chip_time(self) -> "Outcome":
        """Return this outcome with a chip time only if one was typed or imported."""
        if not self.is_chip_time_read:
            return self
        return self._replace(chip_time=None, is_chip_time_read=False)

    def recorded(self, source: TimeSource, order: int) -> "Outcome":
        """Return this outcome with the source and the order under which it is to be stored."""
        return Outcome(self.time, self.chip_time, self.reason, self.miles, source, order)

    def checked(self) -> "Outcome":
        """Return this outcome, or refuse it if its parts contradict each other."""
        if self.chip_time and not self.time:
            raise field_error("chip_time", "Only a finisher has a chip time.", "Leave it out.")
        if self.has_slower_chip:
            raise field_error(
                "chip_time", "The chip time is longer than the gun time.", "Check both."
            )
        if self.miles is not None and self.reason is not NonFinishReason.DID_NOT_FINISH:
            raise field_error("miles", "Miles are recorded only with DNF.", "Leave them out.")
        return self


NO_OUTCOME = Outcome()
