"""The finishers whom the referee should look at: for a missed checkpoint, or an impossible leg."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from clubroom.common.domain.text import counted
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.legs import Leg, legs_of, refused_leg_to
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.results.placings import EVERYONE, Placing, Results
from clubroom.race.model.results.unknown_finishers import UnknownFinisher
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.plausible_times import is_impossibly_fast, plausible_times

# If a checkpoint missed most of the finishers, and more than this, the fault is the checkpoint's.
_MOST_MISSES_BY_CHANCE = 10
# An import reports its own impossible times, and a rehearsal at the finish line has no others.
_SOURCES_CHECKED_ALONE = (TimeSource.CHIP, TimeSource.TYPED)


class Acceptance(NamedTuple):
    """A flag that the referee accepted: a leg to a point or, with no time, a miss there."""

    checkpoint_key: str
    leg_milliseconds: int | None


class Flag(NamedTuple):
    """One doubt about a finisher: an impossible leg to a point or, with no leg, a miss there."""

    checkpoint: Checkpoint
    leg: Leg | None = None

    @property
    def acceptance(self) -> Acceptance:
        """What is kept if it is accepted. A leg whose time then changes is flagged again."""
        return Acceptance(self.checkpoint.key, self.leg.milliseconds if self.leg else None)


class FlaggedFinisher(NamedTuple):
    """A finisher's placing, which stands meanwhile, with the doubts about it (R2)."""

    placing: Placing
    flags: Sequence[Flag]
    is_accepted: bool


class RefereeList:
    """The finishers who missed a checkpoint or ran an impossible leg, in their order (R2).

    A checkpoint that recorded no finisher, or only a few of many, is held against nobody.
    In an event with none, the whole course is one leg, which is checked if it was read or typed.
    `accepted` has the referee's acceptances by each runner's identity.
    """

    def __init__(self, results: Results, accepted: Mapping[object, Set[Acceptance]]) -> None:
        self._accepted = accepted
        self._finishers: list[FlaggedFinisher] = []
        self._notices_of_checkpoints: list[Notice] = []
        if results.race.checkpoint_names:
            for part in results.by_event(EVERYONE, with_non_finishers=False):
                if part.event.checkpoints:
                    self._check_event(part.event, part.finishers)
        for placing in _quick_without_checkpoints(results):
            self._check_finisher(placing, required=())

    @property
    def finishers(self) -> Sequence[FlaggedFinisher]:
        """All who are flagged, including those whom the referee has accepted."""
        return self._finishers

    @property
    def waiting(self) -> list[FlaggedFinisher]:
        """Those on whom the referee has yet to rule."""
        return [each for each in self._finishers if not each.is_accepted]

    @property
    def impossible_times(self) -> set[RaceNumber]:
        """The numbers of those who wait with an impossible leg, and not just a miss."""
        return {
            each.placing.runner.number
            for each in self.waiting
            if any(flag.leg for flag in each.flags)
        }

    @property
    def notices(self) -> list[Notice]:
        """What the desk should be told. None of it is for the public."""
        notices = list(self._notices_of_checkpoints)
        if waiting := len(self.waiting):
            cause = f"{counted(waiting, 'finisher is', 'finishers are')} flagged for the referee."
            remedy = "See why under Results, with More → Referee."
            notices.append(Notice(cause, remedy, is_private=True, command="referee list"))
        return notices

    @staticmethod
    def overlooks(runner: Runner) -> bool:
        """Say whether a runner's time can't be true, but is of a kind that is never flagged."""
        if runner.event.checkpoints or runner.outcome.source in _SOURCES_CHECKED_ALONE:
            return False
        return is_impossibly_fast(runner)

    def _check_event(self, event: Event, finishers: Sequence[Placing]) -> None:
        known = [each for each in finishers if not isinstance(each.runner, UnknownFinisher)]
        required = self._working_checkpoints(event, known)
        for placing in known:
            self._check_finisher(placing, required)

    def _check_finisher(self, placing: Placing, required: Sequence[Checkpoint]) -> None:
        if flags := _flags_on(placing.runner, required):
            accepted = self._accepted.get(placing.runner.identity, frozenset())
            is_accepted = all(flag.acceptance in accepted for flag in flags)
            self._finishers.append(FlaggedFinisher(placing, flags, is_accepted))

    def _working_checkpoints(self, event: Event, finishers: Sequence[Placing]) -> list[Checkpoint]:
        """List the checkpoints at which a miss means something, and note any that worked badly."""
        seen = Counter(split.checkpoint.name for each in finishers for split in each.runner.splits)
        working = []
        for checkpoint in event.checkpoints:
            recorded = seen[checkpoint.name]
            missed = len(finishers) - recorded
            if not recorded:
                continue
            if missed <= max(recorded, _MOST_MISSES_BY_CHANCE):
                working.append(checkpoint)
                continue
            share = f"{recorded:,} of the {len(finishers):,} finishers in {event}"
            cause = f"{checkpoint} recorded only {share}."
            remedy = "Nobody is flagged for missing it. Import any more splits that there are."
            self._notices_of_checkpoints.append(Notice(cause, remedy, is_private=True))
        return working


def _quick_without_checkpoints(results: Results) -> list[Placing]:
    """List who, in an event with no checkpoints, has a chip's or a typed time worth checking."""
    slowest_record = max(
        plausible_times(event.distance, RaceClass.RUNNER).shortest for event in results.race.events
    )
    quick = {
        runner.number
        for runner in results.runners
        if (outcome := runner.outcome).source in _SOURCES_CHECKED_ALONE
        and (time := outcome.chip_time or outcome.time)
        and time.milliseconds < slowest_record
        and not runner.event.checkpoints
    }
    return [each for each in results.placings if each.runner.number in quick] if quick else []


def _flags_on(finisher: Runner, required: Sequence[Checkpoint]) -> list[Flag]:
    passed = {split.checkpoint.name for split in finisher.splits}
    flags = []
    for checkpoint in finisher.event.checkpoints:
        if checkpoint.name in passed:
            continue
        if leg := refused_leg_to(checkpoint, finisher):
            flags.append(Flag(checkpoint, leg))
        elif checkpoint in required:
            flags.append(Flag(checkpoint))
    race_class = finisher.details.race_class
    flags += [
        Flag(leg.end, leg) for leg in legs_of(finisher) if not leg.is_possible_for(race_class)
    ]
    return flags
