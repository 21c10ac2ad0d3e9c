"""Timing a runner by the raw reads of their chips."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from clubroom.race.model.checkpoints.splits import TimeAtCheckpoint
from clubroom.race.model.chips.assignments import ChipAssignment
from clubroom.race.model.chips.course_mats import CourseMats
from clubroom.race.model.chips.inputs import ReaderInput
from clubroom.race.model.chips.mat_times import NO_PASSINGS, Passings
from clubroom.race.model.chips.passings import Verdict, find_passings, verdict_on
from clubroom.race.model.chips.reader_time import GunClock
from clubroom.race.model.entries.runner import Entry, RaceClass
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import LONGEST_TIME
from clubroom.race.model.timing.waves import StartTimes


class ReadChip(NamedTuple):
    """One of a runner's chips, with the reader times of its reads by each input's serial."""

    assignment: ChipAssignment
    reads: Mapping[int, Sequence[int]]


class JudgedRead(NamedTuple):
    """One read of a runner's chip, and why it counted or did not.

    `time` is the reader's own. `elapsed` is from the runner's gun, with the input's offset added.
    """

    chip: str
    input: ReaderInput
    time: int
    elapsed: int | None
    verdict: Verdict


class ChipTimer:
    """The timer that turns any runner's reads into passings, by the race's inputs and guns (R2).

    It goes only by what is on record now, so the order in which that came makes no difference.
    `fired_at` has the local time of each gun, by its start's key.
    """

    def __init__(
        self, inputs: Iterable[ReaderInput], starts: StartTimes, fired_at: Mapping[str, datetime]
    ) -> None:
        self._inputs = {each.serial: each for each in inputs}
        self._keys_and_offsets = {n: (each.key, each.offset) for n, each in self._inputs.items()}
        self._starts = starts
        self._clocks = {key: GunClock(when) for key, when in fired_at.items()}
        self._courses: dict[tuple[str, RaceClass], CourseMats] = {}

    def passings_of(self, entry: Entry, chips: Sequence[ReadChip]) -> Passings:
        """Work out when a runner passed each mat. With no gun there is no telling."""
        gun = self._starts.gun_for(entry)
        if gun is None:
            return NO_PASSINGS
        clock, course = self._clocks[gun.wave], self._course_of(entry)
        latest = course.latest_dateless_read
        by_point: dict[str, list[int]] = defaultdict(list)
        for assignment, reads in chips:
            end = _end_of_use(assignment, clock, course)
            for serial, times in reads.items():
                point, offset = self._keys_and_offsets[serial]
                soonest = course.record_times.get(point, 0)
                for time in times:
                    elapsed = clock.elapsed(time, offset, latest, soonest)
                    if 0 <= elapsed < end:
                        insort(by_point[point], elapsed)
        return find_passings(dict(by_point), course)

    def judge(self, entry: Entry, chips: Sequence[ReadChip]) -> list[JudgedRead]:
        """Give each of a runner's reads its verdict, in order of time."""
        passings = self.passings_of(entry, chips)
        judged = []
        for assignment, reads in chips:
            for serial, times in reads.items():
                for time in times:
                    elapsed, verdict = self._verdict(entry, assignment, serial, time, passings)
                    source = self._inputs[serial]
                    judged.append(JudgedRead(assignment.chip, source, time, elapsed, verdict))
        return sorted(judged, key=lambda read: (read.elapsed or 0, read.time))

    def _verdict(
        self, entry: Entry, assignment: ChipAssignment, serial: int, time: int, passings: Passings
    ) -> tuple[int | None, Verdict]:
        """Give one read's time from the gun, and why it counted or did not."""
        gun = self._starts.gun_for(entry)
        if gun is None:
            return None, Verdict.NO_GUN
        clock, course = self._clocks[gun.wave], self._course_of(entry)
        point, offset = self._keys_and_offsets[serial]
        soonest = course.record_times.get(point, 0)
        elapsed = clock.elapsed(time, offset, course.latest_dateless_read, soonest)
        if elapsed < 0:
            return elapsed, Verdict.BEFORE_THE_GUN
        if elapsed >= LONGEST_TIME:
            return elapsed, Verdict.TOO_LATE
        if elapsed >= _end_of_use(assignment, clock, course):
            return elapsed, Verdict.SWAPPED
        return elapsed, verdict_on(point, elapsed, passings, course)

    def _course_of(self, entry: Entry) -> CourseMats:
        key = entry.event.name, entry.race_class
        if key not in self._courses:
            self._courses[key] = CourseMats(entry.event, entry.race_class)
        return self._courses[key]


def _end_of_use(assignment: ChipAssignment, clock: GunClock, course: CourseMats) -> int:
    """Say how long after the gun a chip stops timing its runner."""
    if assignment.until is None:
        return LONGEST_TIME
    return min(clock.elapsed(assignment.until, 0, course.latest_dateless_read, 0), LONGEST_TIME)


def times_at_checkpoints(event: Event, passings: Passings) -> list[TimeAtCheckpoint]:
    """List the times from the gun that give a runner splits."""
    return [
        TimeAtCheckpoint(checkpoint, time, TimeSource.CHIP)
        for checkpoint in event.checkpoints
        if (time := passings.times.get(checkpoint.key)) is not None
    ]
