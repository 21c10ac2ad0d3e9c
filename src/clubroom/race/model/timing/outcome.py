"""What became of a runner."""

from decimal import Decimal
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from clubroom.common.domain.errors import field_error
from clubroom.race.model.timing.times import RaceTime

MARATHON_MILES = Decimal("26.2")

_what_is_said = attrgetter("time", "chip_time", "reason", "miles")


class NonFinishReason(StrEnum):
    DID_NOT_START = "did not start"
    DID_NOT_FINISH = "did not finish"
    DISQUALIFIED = "disqualified"

    @property
    def code(self) -> str:
        return {"did not start": "DNS", "did not finish": "DNF", "disqualified": "DQ"}[self]


class TimeSource(StrEnum):
    TYPED = "typed"
    IMPORTED = "imported"
    TAPPED = "tapped"
    STOPWATCH = "stopwatch"

    @property
    def is_from_finish_line(self) -> bool:
        """Whether its times follow from two lists and a start, and so may yet move."""
        return self in FINISH_LINE_SOURCES


# In the order in which they count. Both give way to what was typed or imported.
FINISH_LINE_SOURCES = (TimeSource.TAPPED, TimeSource.STOPWATCH)


class Outcome(NamedTuple):
    """A gun time, a reason for having none, or neither (R2). The latest on record counts.

    `order` settles equal times. `miles` is how far a drop-out got.
    """

    time: RaceTime | None = None
    chip_time: RaceTime | None = None
    reason: NonFinishReason | None = None
    miles: Decimal | None = None
    source: TimeSource | None = None
    order: int = 0

    def __str__(self) -> str:
        return self.time.unrounded if self.time else self.reason.code if self.reason else "no time"

    @property
    def is_known(self) -> bool:
        return bool(self.time or self.reason)

    @property
    def is_from_finish_line(self) -> bool:
        return bool(self.source and self.source.is_from_finish_line)

    @property
    def has_slower_chip(self) -> bool:
        """By over a second, since the two may have been rounded differently."""
        gun, chip = self.time, self.chip_time
        return bool(gun and chip and chip.milliseconds > gun.milliseconds + 1000)

    @property
    def sponsored_miles(self) -> Decimal:
        if self.reason is NonFinishReason.DID_NOT_START:
            return Decimal(0)
        if self.reason is NonFinishReason.DID_NOT_FINISH:
            return self.miles or Decimal(0)
        return MARATHON_MILES

    def says_the_same_as(self, other: "Outcome") -> bool:
        return _what_is_said(self) == _what_is_said(other)

    def recorded(self, source: TimeSource, order: int) -> "Outcome":
        return Outcome(self.time, self.chip_time, self.reason, self.miles, source, order)

    def checked(self) -> "Outcome":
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
