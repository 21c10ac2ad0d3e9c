"""Which of a runner's times counts, and whether those from different sources disagree.

A time can come from four sources. They count in this order:

1. Whichever time or reason was typed or imported last, unless it has since been cleared.
2. The time tapped at the finish line, counted from the start of the runner's wave.
3. The time from an imported stopwatch list.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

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


def outcome_that_counts(
    entry: Entry, recorded: Outcome, crossings: Sequence[Crossing], starts: StartTimes
) -> Outcome:
    """Choose a runner's official outcome (R2).

    `recorded` is whatever was typed or imported for them last, and `crossings` are the moments at
    which their number was seen to cross the line. A recorded chip time is kept either way.
    """
    if recorded.is_known:
        return recorded
    for source in FINISH_LINE_SOURCES:
        for crossing in crossings:
            if crossing.source is source and (time := _gun_time(entry, crossing, starts)):
                return Outcome(time, recorded.chip_time, source=source, order=crossing.row)
    return recorded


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
        for crossing in crossings:
            if time := _gun_time(runner.details, crossing, starts):
                self._outcomes.append(Outcome(time, source=crossing.source))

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
        times = [each.time.milliseconds for each in self._outcomes if each.time]
        return bool(times) and max(times) - min(times) > _MILLISECONDS_THAT_STILL_AGREE


def _gun_time(entry: Entry, crossing: Crossing, starts: StartTimes) -> RaceTime | None:
    if crossing.moment is None:
        return None
    return starts.time_of(entry, crossing.source, crossing.moment)
