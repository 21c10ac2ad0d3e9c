"""The clock that all desks time a race by, whatever their computers' own clocks say.

Three clocks are involved, and all count milliseconds:

- A computer's *time of day* can be set by hand or by the network, so it may jump.
- A computer's *steady clock* never jumps, but starts afresh when the computer restarts.
- The *race clock* is the database's time of day plus a stored correction. Each desk runs it on its
  own steady clock, and checks it against the database whenever it can.
"""

from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import NamedTuple

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.ports import ClockOffsets, Computer, StoredValue

_DAY = 86_400_000
# A first start that is typed may be up to two hours off. Any later, and it was yesterday's.
_FURTHEST_START_AHEAD = 7_200_000
# Two clocks can't be read in the same instant, so a difference this small is none.
_NEGLIGIBLE_DIFFERENCE = 20
_SMALLEST_JUMP = 200
_LARGEST_ERROR_FROM_SLEEP = 2000


class _Comparison(NamedTuple):
    """The result of comparing this desk's race clock with the database's.

    `error` is how far the database's is ahead, give or take the `round_trip` that asking took.
    """

    asked_at: int
    round_trip: int
    correction: int
    error: int


class RaceClock:
    """This desk's copy of the race clock, which sleep, midnight and adjustments leave alone (R2).

    Its offsets from the computer's clocks are kept in a file, so it survives a restart as well.
    """

    def __init__(self, computer: Computer, offsets_file: StoredValue[ClockOffsets]) -> None:
        self._computer = computer
        self._offsets_file = offsets_file
        self._saved_offsets: ClockOffsets | None = None
        self.warning: str | None = None
        try:
            self._saved_offsets = offsets_file.read()
        except StorageError as error:  # The database will set the clock right.
            self.warning = str(error)
        self._offsets = self._offsets_to_start_from(self._saved_offsets)

    def now(self) -> int:
        return self._computer.steady() + self._offsets.ahead_of_steady

    def time_of_day(self, moment: int) -> datetime:
        """Convert a moment to the time of day that this computer's clock would now give it."""
        return datetime.fromtimestamp((moment - self._ahead_of_day()) / 1000)

    def written(self, moment: int) -> str:
        """Write a moment as a time of day to the millisecond, such as 10:00:05.250."""
        return self.time_of_day(moment).time().isoformat(timespec="milliseconds")

    def moment_of(self, when: time | timedelta, near: int | None) -> int:
        """Find the moment nearest to `near` that has a time of day, or that is a shift from it.

        With no `near`, a shift counts from now, and a time of day is in the past or very soon.
        """
        base = self.now() if near is None else near
        if isinstance(when, timedelta):
            return base + when // timedelta(milliseconds=1)
        latest = base + (_FURTHEST_START_AHEAD if near is None else _DAY)
        candidates = [moment for moment in self._moments_around(base, when) if moment <= latest]
        return min(candidates, key=lambda moment: abs(moment - base))

    def agree_with(self, store: RaceStore, last_change_at: int | None = None) -> None:
        """Follow the database's race clock. If that has jumped, put it right for every desk.

        `last_change_at` is the moment of this desk's latest change at the finish line.
        """
        try:
            comparison = self._compare_with(store)
            if self._is_jump(comparison) and not self._has_missed_the_start(store, last_change_at):
                _cancel_jump(store, comparison)
            else:
                self._follow(comparison)
        finally:
            self._save_offsets()

    def impose_on(self, store: RaceStore) -> None:
        """Set a new copy of the race to go on from this clock, and not from its own computer's."""
        correction = self.now() - store.read_clock().time_of_day
        with store.changing() as work:
            work.finish_log.set_clock_correction(correction)

    def _offsets_to_start_from(self, saved: ClockOffsets | None) -> ClockOffsets:
        computer = self._computer
        if saved and computer.boot and saved.boot == computer.boot:
            return saved
        # The steady clock has started afresh, so only the time of day is left to go by.
        ahead_of_day = saved.ahead_of_day if saved else 0
        now = computer.time_of_day() + ahead_of_day
        return ClockOffsets(computer.boot, now - computer.steady(), ahead_of_day)

    def _moments_around(self, base: int, wanted: time) -> list[int]:
        """List the moments that have a time of day, from the day before `base` to the day after."""
        day = self.time_of_day(base).date()
        moments = []
        for days in (-1, 0, 1):
            for fold in (0, 1):  # When summer time ends, an hour comes twice.
                local = datetime.combine(day + timedelta(days), wanted.replace(fold=fold))
                moments.append(round(local.timestamp() * 1000) + self._ahead_of_day())
        return moments

    def _compare_with(self, store: RaceStore) -> _Comparison:
        asked_at = self._computer.steady()
        reading = store.read_clock()
        round_trip = self._computer.steady() - asked_at
        here = asked_at + round_trip // 2 + self._offsets.ahead_of_steady
        there = reading.time_of_day + reading.correction
        return _Comparison(asked_at, round_trip, reading.correction, error=there - here)

    def _is_jump(self, comparison: _Comparison) -> bool:
        """Whether the database's time of day has been reset since this desk last agreed with it."""
        if comparison.correction != self._offsets.correction:
            return False  # This desk has never agreed with it, or another has just corrected it.
        since_agreeing = self._computer.steady() - (self._offsets.agreed_at or 0)
        drift = since_agreeing // 10_000  # Two quartz clocks differ by up to a part in 10,000.
        sleep = min(since_agreeing // 30, _LARGEST_ERROR_FROM_SLEEP)
        return abs(comparison.error) > _SMALLEST_JUMP + comparison.round_trip + drift + sleep

    def _has_missed_the_start(self, store: RaceStore, last_change_at: int | None) -> bool:
        """Whether the race started while this desk was out of touch, and recording nothing.

        The race has then been timed by the database's clock as it is now, which must stay.
        """
        agreed_at = (self._offsets.agreed_at or 0) + self._offsets.ahead_of_steady
        with store.reading() as work:
            first_start = work.timing.starts().first
        if first_start is None or first_start <= agreed_at:
            return False
        return last_change_at is None or last_change_at <= agreed_at

    def _follow(self, comparison: _Comparison) -> None:
        ahead_of_steady = self._offsets.ahead_of_steady
        if abs(comparison.error) > comparison.round_trip + _NEGLIGIBLE_DIFFERENCE:
            ahead_of_steady += comparison.error
        self._offsets = self._offsets._replace(
            ahead_of_steady=ahead_of_steady,
            agreed_at=comparison.asked_at,
            correction=comparison.correction,
        )

    def _ahead_of_day(self) -> int:
        """Measure how far the race clock is ahead of this computer's time of day."""
        measured = self.now() - self._computer.time_of_day()
        known = self._offsets.ahead_of_day
        return measured if abs(measured - known) > _NEGLIGIBLE_DIFFERENCE else known

    def _save_offsets(self) -> None:
        offsets = self._offsets._replace(ahead_of_day=self._ahead_of_day())
        self._offsets = offsets
        # `agreed_at` changes twice a second, and is not worth a write by itself.
        saved = self._saved_offsets
        if saved and saved._replace(agreed_at=offsets.agreed_at) == offsets:
            return
        with suppress(StorageError):  # The file only helps after a restart. Timing goes on.
            self._offsets_file.update(lambda _: offsets)
        self._saved_offsets = offsets


def _cancel_jump(store: RaceStore, comparison: _Comparison) -> None:
    """Change the stored correction by as much as the database's time of day has jumped."""
    with store.changing() as work:
        is_uncorrected = work.finish_log.clock_correction() == comparison.correction
        if is_uncorrected:  # Another desk may have been quicker.
            work.finish_log.set_clock_correction(comparison.correction - comparison.error)
