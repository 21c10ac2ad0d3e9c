"""The one clock that all desks time a race by."""

import re
from contextlib import suppress
from datetime import datetime, time, timedelta

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.text import quoted
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.ports import ClockOffsets, Computer, StoredValue

_DAY = 86_400_000
_FURTHEST_AHEAD = 7_200_000
_UNNOTICED = 20
_TIME_OF_DAY = re.compile(
    r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])(?:[:.]([0-5][0-9](?:[.,][0-9]+)?))?"
)
_SHIFT = re.compile(r"([-−+]) ?([0-9]{1,5}(?:[.,][0-9]+)?) ?s?")


class RaceClock:
    """Runs on the computer's steady clock, so sleep, midnight and adjustments leave it be (R2)."""

    def __init__(self, computer: Computer, anchors: StoredValue[ClockOffsets]) -> None:
        self._computer = computer
        self._anchors = anchors
        self._kept: ClockOffsets | None = None
        self.warning: str | None = None
        try:
            self._kept = anchors.read()
        except StorageError as error:  # The database will set the clock right.
            self.warning = str(error)
        if self._kept and computer.boot and self._kept.boot == computer.boot:
            self._anchor = self._kept
        else:
            ahead = self._kept.ahead_of_day if self._kept else 0
            now = computer.time_of_day() + ahead
            self._anchor = ClockOffsets(computer.boot, now - computer.steady(), ahead)

    def now(self) -> int:
        return self._computer.steady() + self._anchor.ahead_of_steady

    def time_of_day(self, moment: int) -> datetime:
        """As this computer's clock would now put it."""
        return datetime.fromtimestamp((moment - self._ahead_of_day()) / 1000)

    def written(self, moment: int) -> str:
        """To the millisecond, as `read_moment` reads it."""
        return f"{self.time_of_day(moment):%H:%M:%S.%f}"[:-3]

    def read_moment(self, text: str, near: int | None) -> int:
        """A time of day, or seconds such as -5 from `near`. With none, it is past or soon."""
        text, base = text.strip(), self.now() if near is None else near
        if found := _SHIFT.fullmatch(text):
            return base + _milliseconds(found[2]) * (1 if found[1] == "+" else -1)
        if not (found := _TIME_OF_DAY.fullmatch(text)):
            raise ClubroomError(
                f"{quoted(text)} is not a time of day.",
                "Give one such as 10:00:05, or seconds to move it by, such as -5.",
            )
        day, minute = self.time_of_day(base).date(), time(int(found[1]), int(found[2]))
        later = _milliseconds(found[3] or "0") + self._ahead_of_day()
        # When summer time ends, an hour comes twice.
        minutes = (
            datetime.combine(day + timedelta(days), minute.replace(fold=fold))
            for days in (-1, 0, 1)
            for fold in (0, 1)
        )
        moments = (round(each.timestamp() * 1000) + later for each in minutes)
        latest = base + (_DAY if near is not None else _FURTHEST_AHEAD)
        return min((each for each in moments if each <= latest), key=lambda e: abs(e - base))

    def agree_with(self, store: RaceStore, recorded_at: int | None = None) -> None:
        """Follow the database's clock, unless it has jumped. Then put it right for every desk."""
        try:
            asked = self._computer.steady()
            correction, time_there = store.read_clock()
            doubt = self._computer.steady() - asked
            error = time_there + correction - (asked + doubt // 2 + self._anchor.ahead_of_steady)
            is_jump = correction == self._anchor.correction and self._is_jump(error, doubt)
            if is_jump and not self._has_missed_the_start(store, recorded_at):
                with store.changing() as work:
                    if (
                        work.finish_log.clock_correction() == correction
                    ):  # Or another desk was quicker.
                        work.finish_log.set_clock_correction(correction - error)
                return
            ahead = self._anchor.ahead_of_steady + error * (abs(error) > doubt + _UNNOTICED)
            self._anchor = self._anchor._replace(
                ahead_of_steady=ahead, agreed_at=asked, correction=correction
            )
        finally:
            self._keep()

    def impose_on(self, store: RaceStore) -> None:
        """For a new copy of the race, which must go on from this clock and not from its own."""
        _, time_there = store.read_clock()
        correction = self.now() - time_there
        with store.changing() as work:
            work.finish_log.set_clock_correction(correction)

    def _has_missed_the_start(self, store: RaceStore, recorded_at: int | None) -> bool:
        """Then the race has been timed by the database's clock as it is now, and not by this."""
        agreed_at = (self._anchor.agreed_at or 0) + self._anchor.ahead_of_steady
        with store.reading() as work:
            first = work.timing.starts().first
        return first is not None and first > agreed_at >= (recorded_at or 0)

    def _is_jump(self, error: int, doubt: int) -> bool:
        """Two clocks drift apart by up to a part in 10,000, and sleep adds a second or two."""
        apart = self._computer.steady() - (self._anchor.agreed_at or 0)
        return abs(error) > 200 + doubt + min(apart // 30, 2000) + apart // 10_000

    def _ahead_of_day(self) -> int:
        """The two clocks can't be read in the same instant, so a slight difference is none."""
        ahead, known = self.now() - self._computer.time_of_day(), self._anchor.ahead_of_day
        return ahead if abs(ahead - known) > _UNNOTICED else known

    def _keep(self) -> None:
        anchor = self._anchor = self._anchor._replace(ahead_of_day=self._ahead_of_day())
        if not self._kept or anchor != self._kept._replace(agreed_at=anchor.agreed_at):
            with suppress(StorageError):
                self._anchors.update(lambda _: anchor)
            self._kept = anchor


def _milliseconds(seconds: str) -> int:
    return round(float(seconds.replace(",", ".")) * 1000)
