"""The clock that all desks time a race by, whatever their computers' own clocks say.

Three clocks are involved, and all count milliseconds:

- A computer's *time of day* can be set by hand or by the network, so it may jump.
- A computer's *steady clock* never jumps, but starts afresh when the computer restarts.
- The *race clock* is the database's time of day plus a stored correction. Each desk runs it on its
  own steady clock, and checks it against the database whenever it can.

When the two disagree, a desk whose steady clock has run since before the start knows best, and
corrects the database. Any other desk can't tell which is right, so it follows and warns.
"""

from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import NamedTuple

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.ports import ClockOffsets, Computer, StoredValue
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.timing.marks import Change

_DAY = 86_400_000
# A first start that is typed may be up to two hours off. Any later, and it was yesterday's.
_FURTHEST_START_AHEAD = 7_200_000
# Two clocks can't be read in the same instant, so a difference this small is none.
_NEGLIGIBLE_DIFFERENCE = 20
_SMALLEST_JUMP = 200
_LARGEST_ERROR_FROM_SLEEP = 2000
_SMALLEST_JUMP_TO_WARN_OF = 2000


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
        self.file_warning: str | None = None
        try:
            self._saved_offsets = offsets_file.read()
        except StorageError as error:  # The database will set the clock right.
            self.file_warning = str(error)
        self._offsets = self._offsets_to_start_from(self._saved_offsets)

    @property
    def doubt(self) -> Notice | None:
        """A warning that the race clock may have jumped since the start, until it is dismissed."""
        if not self._offsets.doubtful_jump:
            return None
        size = timedelta(seconds=round(abs(self._offsets.doubtful_jump) / 1000))
        return Notice(
            f"A computer's clock was changed by {size} during the race, "
            "and some times may be out by that much.",
            "Check them against the spare stopwatch, "
            "and dismiss this under Race → Repairs → Missing changes.",
        )

    def dismiss_doubt(self) -> None:
        self._offsets = self._offsets._replace(doubtful_jump=0)
        self._save_offsets()

    def note_own_start(self, start: Change) -> None:
        """Record that this desk has set the race going, which is therefore timed by its clock."""
        self._offsets = self._offsets._replace(
            start_id=start.id,
            has_run_since_start=True,
            fired_start=True,
            jumps_cancelled=0,
            doubtful_jump=0,
        )
        self._save_offsets()

    def note_change(self, change: Change, previous: Change) -> None:
        """Compare two changes that this desk made in turn. If time went backwards, doubt it."""
        if previous.moment - change.moment > _SMALLEST_JUMP_TO_WARN_OF:
            self._offsets = self._offsets._replace(doubtful_jump=change.moment - previous.moment)
            self._save_offsets()

    def has_recorded_unchecked(self, last_change_at: int | None) -> bool:
        """Whether this desk's latest change came after its latest agreement with the database."""
        agreed_at = (self._offsets.agreed_at or 0) + self._offsets.ahead_of_steady
        return last_change_at is not None and last_change_at > agreed_at

    def now(self) -> int:
        return self._computer.steady() + self._offsets.ahead_of_steady

    def time_of_day(self, moment: int) -> datetime:
        """Convert a moment to the time of day that this computer's clock would now give it."""
        return datetime.fromtimestamp((moment - self._ahead_of_day()) / 1000)

    def written(self, moment: int) -> str:
        """Write a moment as a time of day to the millisecond, such as 10:00:05.250."""
        return self.time_of_day(moment).time().isoformat(timespec="milliseconds")

    def moment_of(self, when: datetime | time | timedelta, near: int | None) -> int:
        """Find the moment nearest to `near` that has a time of day, or that is a shift from it.

        With no `near`, a shift counts from now, and a time of day is in the past or very soon.
        A date and time is taken as it is.
        """
        if isinstance(when, datetime):
            return round(when.timestamp() * 1000) + self._ahead_of_day()
        base = self.now() if near is None else near
        if isinstance(when, timedelta):
            return base + when // timedelta(milliseconds=1)
        latest = base + (_FURTHEST_START_AHEAD if near is None else _DAY)
        candidates = [moment for moment in self._moments_around(base, when) if moment <= latest]
        return min(candidates, key=lambda moment: abs(moment - base))

    def agree_with(
        self, store: RaceStore, start: Change | None, last_change_at: int | None
    ) -> None:
        """Follow the database's race clock or, if this desk knows better, put it right for all.

        `start` is the race's first start as stored, and `last_change_at` is the moment of this
        desk's latest change at the finish line.
        """
        try:
            comparison = self._compare_with(store)
            if self._is_jump(comparison) and self._knows_better(comparison, start):
                self._cancel_jump(store, comparison, is_started=start is not None)
            else:
                self._weigh_trust(comparison, start, last_change_at)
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
        if saved is None:
            return ClockOffsets(computer.boot, computer.time_of_day() - computer.steady(), 0)
        if computer.boot and saved.boot == computer.boot and _is_anchored(saved):
            return saved
        # The steady clock has started afresh, so only the time of day is left to go by. If that
        # was changed in mid-race, there is no telling whether it has been changed back.
        now = computer.time_of_day() + saved.ahead_of_day
        was_changed = abs(saved.jumps_cancelled) > _SMALLEST_JUMP_TO_WARN_OF
        return ClockOffsets(
            computer.boot,
            ahead_of_steady=now - computer.steady(),
            ahead_of_day=saved.ahead_of_day,
            doubtful_jump=saved.jumps_cancelled if was_changed else saved.doubtful_jump,
        )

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
        """Whether the two race clocks differ by more than drift and sleep can explain."""
        since_agreeing = self._computer.steady() - (self._offsets.agreed_at or 0)
        drift = since_agreeing // 10_000  # Two quartz clocks differ by up to a part in 10,000.
        sleep = min(since_agreeing // 30, _LARGEST_ERROR_FROM_SLEEP)
        return abs(comparison.error) > _SMALLEST_JUMP + comparison.round_trip + drift + sleep

    def _knows_better(self, comparison: _Comparison, start: Change | None) -> bool:
        """Whether this desk's clock is the one to keep, when the database's disagrees with it."""
        offsets = self._offsets
        # If another desk has changed the correction, answering in kind could go on for ever.
        is_uncorrected = comparison.correction == offsets.correction
        if start is None:
            return is_uncorrected
        if not (offsets.has_run_since_start and offsets.start_id == start.id):
            return False
        if is_uncorrected:
            return True
        # Only the desk that fired the start may overrule another more than once.
        may_overrule = offsets.fired_start or not offsets.jumps_cancelled
        return may_overrule and abs(comparison.error) > _SMALLEST_JUMP_TO_WARN_OF

    def _cancel_jump(self, store: RaceStore, comparison: _Comparison, is_started: bool) -> None:
        """Change the stored correction by as much as the database's time of day has jumped."""
        correction = comparison.correction - comparison.error
        with store.changing() as work:
            if work.finish_log.clock_correction() != comparison.correction:
                return  # Another desk was quicker.
            work.finish_log.set_clock_correction(correction)
        cancelled = self._offsets.jumps_cancelled + comparison.error if is_started else 0
        self._offsets = self._offsets._replace(
            agreed_at=comparison.asked_at, correction=correction, jumps_cancelled=cancelled
        )

    def _weigh_trust(
        self, comparison: _Comparison, start: Change | None, last_change_at: int | None
    ) -> None:
        """Before following the database, note any doubt that it casts on times or this clock."""
        offsets = self._offsets
        is_jump = self._is_jump(comparison) and abs(comparison.error) > _SMALLEST_JUMP_TO_WARN_OF
        if is_jump:
            offsets = offsets._replace(has_run_since_start=False)
            if start and (self.has_recorded_unchecked(last_change_at) or self._agreed_since(start)):
                offsets = offsets._replace(doubtful_jump=comparison.error)
        elif start and offsets.start_id != start.id:
            has_agreed_before = offsets.agreed_at is not None
            offsets = offsets._replace(
                has_run_since_start=has_agreed_before, fired_start=False, jumps_cancelled=0
            )
        if start:  # An unstarted copy of the race must not make this desk forget the real start.
            offsets = offsets._replace(start_id=start.id)
        self._offsets = offsets

    def _agreed_since(self, start: Change) -> bool:
        offsets = self._offsets
        if offsets.agreed_at is None:
            return False
        agreed_at = offsets.agreed_at + offsets.ahead_of_steady
        return offsets.start_id == start.id or agreed_at > start.moment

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
        if _is_anchored(self._offsets):
            self._offsets = self._offsets._replace(ahead_of_day=self._ahead_of_day())
        offsets = self._offsets
        # `agreed_at` changes twice a second, and is not worth a write by itself.
        saved = self._saved_offsets
        if saved and saved._replace(agreed_at=offsets.agreed_at) == offsets:
            return
        with suppress(StorageError):  # The file only helps after a restart. Timing goes on.
            self._offsets_file.update(lambda _: offsets)
        self._saved_offsets = offsets


def _is_anchored(offsets: ClockOffsets) -> bool:
    """Whether offsets come from the database or a start, and not just from the time of day."""
    return offsets.agreed_at is not None or offsets.has_run_since_start
