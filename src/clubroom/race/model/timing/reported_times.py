"""Which of a runner's times counts, and whether those from different sources disagree.

A time can come from five sources. They count in this order:

1. Whichever time or reason was typed or imported last, unless it has since been cleared.
2. The time of the chip's finish read, counted from the start of the runner's wave.
3. The time tapped at the finish line, likewise.
4. The time from an imported stopwatch list.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from clubroom.race.model.chips.mat_times import NO_PASSINGS, Passings
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.timing.marks import Crossing
from clubroom.race.model.timing.outcome import (
    FINISH_LINE_SOURCES,
    NonFinishReason,
    Outcome,
    TimeSource,
)
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import StartTimes

# Two thumbs never press in the same instant, and a typed time has been rounded.
_MILLISECONDS_THAT_STILL_AGREE = 1000
# A mat reads a chip a stride before the line or after it, and a thumb is later still.
_MILLISECONDS_BETWEEN_MAT_AND_THUMB = 2000


def outcome_that_counts(
    entry: Entry,
    recorded: Outcome,
    crossings: Sequence[Crossing],
    starts: StartTimes,
    passings: Passings = NO_PASSINGS,
) -> Outcome:
    """Choose a runner's official outcome (R2).

    `recorded` is whatever was typed or imported for them last, and `crossings` are the moments at
    which their number was seen to cross the line. A recorded chip time is kept either way.
    Without one, it counts from the start in their `passings`, whichever source gives the finish.
    """
    if recorded.time and recorded.source and passings.start is not None:
        return _timed(
            recorded.time, recorded.source, recorded.order, passings.start, recorded.chip_time
        )
    if recorded.is_known:
        return recorded
    if finish := passings.finish:
        # Two chips that are read in the same instant are placed as the finish line saw them.
        order = _row_at_finish_line(crossings) if crossings else 0
        return _timed(RaceTime(finish), TimeSource.CHIP, order, passings.start, recorded.chip_time)
    for source in FINISH_LINE_SOURCES:
        for crossing in crossings:
            if crossing.source is source and (time := _gun_time(entry, crossing, starts)):
                return _timed(time, source, crossing.row, passings.start, recorded.chip_time)
    return recorded


def _row_at_finish_line(crossings: Sequence[Crossing]) -> int:
    """Give a runner's row in whichever of the finish line's lists counts first."""
    for source in FINISH_LINE_SOURCES:
        for crossing in crossings:
            if crossing.source is source:
                return crossing.row
    return 0


def _timed(
    time: RaceTime,
    source: TimeSource,
    order: int = 0,
    start_delay: int | None = None,
    recorded_chip_time: RaceTime | None = None,
) -> Outcome:
    """Make the outcome of a finish. A chip that had no start read started at the gun."""
    if start_delay is None and source is TimeSource.CHIP:
        start_delay = 0
    if recorded_chip_time or start_delay is None or start_delay >= time.milliseconds:
        return Outcome(time, recorded_chip_time, source=source, order=order)
    chip_time = RaceTime(time.milliseconds - start_delay)
    return Outcome(time, chip_time, source=source, order=order, is_chip_time_read=True)


class SourceResult(NamedTuple):
    """What one source says of a runner: a gun time, or a reason for having none."""

    source: TimeSource
    time: RaceTime | None
    reason: NonFinishReason | None


class ReportedTimes:
    """The latest result that each source gives for one runner, which may be in conflict (R2).

    `recorded` holds the latest typed and the latest imported outcome. `settled` is what the
    sources said when someone last chose among them: it is no conflict again until that changes.
    """

    def __init__(
        self,
        runner: Runner,
        recorded: Iterable[Outcome],
        crossings: Iterable[Crossing],
        starts: StartTimes,
        settled: Iterable[SourceResult] = (),
    ) -> None:
        self._runner = runner
        self._settled = frozenset(settled)
        self._outcomes = [each for each in recorded if each.is_known]
        start_delay = runner.start_delay
        if finish := runner.passings.finish:
            self._outcomes.append(_timed(RaceTime(finish), TimeSource.CHIP, 0, start_delay))
        for crossing in crossings:
            if time := _gun_time(runner.details, crossing, starts):
                self._outcomes.append(_timed(time, crossing.source, 0, start_delay))

    @property
    def runner(self) -> Runner:
        """The runner, whose own outcome is the one that counts."""
        return self._runner

    @property
    def outcomes(self) -> Sequence[Outcome]:
        """One outcome for each source that gives a time or a reason."""
        return self._outcomes

    @property
    def results(self) -> frozenset[SourceResult]:
        """What each source says now, in the form that is kept when a conflict is settled."""
        return frozenset(
            SourceResult(each.source, each.time, each.reason)
            for each in self._outcomes
            if each.source
        )

    @property
    def is_conflict(self) -> bool:
        """Whether the sources disagree, and nobody has yet chosen among what they now say."""
        return self._sources_disagree() and self.results != self._settled

    def _sources_disagree(self) -> bool:
        if len({each.reason for each in self._outcomes}) > 1:
            return True
        return any(_times_disagree(*pair) for pair in combinations(self._outcomes, 2))


def _times_disagree(one: Outcome, other: Outcome) -> bool:
    if not (one.time and other.time):
        return False
    leeway = _MILLISECONDS_THAT_STILL_AGREE
    are_from_the_line = one.is_from_finish_line and other.is_from_finish_line
    if are_from_the_line and TimeSource.CHIP in (one.source, other.source):
        leeway = _MILLISECONDS_BETWEEN_MAT_AND_THUMB
    return abs(one.time.milliseconds - other.time.milliseconds) > leeway


def _gun_time(entry: Entry, crossing: Crossing, starts: StartTimes) -> RaceTime | None:
    if crossing.moment is None:
        return None
    return starts.time_of(entry, crossing.source, crossing.moment)
