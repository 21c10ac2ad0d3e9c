"""The notices of whatever keeps a race's reads from giving the right times."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.text import counted, listed, some_of
from clubroom.race.model.checkpoints.checkpoint import FINISH, checkpoint_key
from clubroom.race.model.chips.course_mats import CourseMats
from clubroom.race.model.chips.inputs import (
    InputSummary,
    ReaderInput,
    UnknownChip,
    points_of,
    total_damaged_lines,
    total_reads,
)
from clubroom.race.model.chips.reader_time import DAY, GunClock, day_of
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.waves import Start, StartTimes

_SET_THE_START = "Set its time under Start, or with “start --at”."


class ChipSurvey(NamedTuple):
    """A race's inputs and unknown chips, with each gun's local time by its start's key (R2)."""

    race: Race
    guns: Mapping[str, datetime]
    inputs: Sequence[InputSummary]
    unknown_chips: Sequence[UnknownChip]

    def notices(self) -> list[Notice]:
        """Say what is amiss with the reads themselves."""
        notices = []
        reads = total_reads(self.inputs)
        if reads and not self.guns:
            cause = f"{counted(reads, 'chip read')} can't be counted, as there is no start."
            notices.append(Notice(cause, _SET_THE_START))
        for summary in self.inputs:
            if notice := self._notice_on_point(summary) or self._notice_on_times(summary):
                notices.append(notice)
        notices += self._notices_on_unknown_chips()
        if damaged := total_damaged_lines(self.inputs):
            cause = f"{counted(damaged, 'line')} from the chip readers could not be read."
            remedy = "See the damaged lines under Chips."
            notices.append(
                Notice(
                    cause, remedy, is_only_a_doubt=True, is_private=True, command="reads damaged"
                )
            )
        return notices

    def _notice_on_point(self, summary: InputSummary) -> Notice | None:
        if summary.input.key in map(checkpoint_key, points_of(self.race)):
            return None
        cause = f"The reads of {summary.input} are not used, as there is no such checkpoint now."
        return Notice(cause, "Add it again, or remove them.", is_private=True)

    def _notice_on_times(self, summary: InputSummary) -> Notice | None:
        """Check that an input has any reads in the day that follows the earliest gun."""
        if not self.guns or summary.first is None or summary.last is None:
            return None
        gun, reader = min(self.guns.values()), summary.input
        longest = max(self.race.events, key=lambda event: event.distance.metres)
        latest = CourseMats(longest, RaceClass.RUNNER).latest_dateless_read
        clock = GunClock(gun)
        from_gun = partial(clock.elapsed, offset=reader.offset, latest=latest, soonest=0)

        spans = summary.dated_spans
        is_near_gun = any(from_gun(last) >= 0 and from_gun(first) <= DAY for first, last in spans)
        days = [day for first, _ in spans if (day := day_of(first))]
        if days and gun.date() not in days and not is_near_gun:
            return self._notice_on_date(
                reader, min(days, key=lambda day: abs(day - self.race.date))
            )
        first, last = from_gun(summary.first), from_gun(summary.last)
        # Reads with no dates that run past midnight have their latest somewhere in between.
        is_last_the_latest = last - first == summary.last - summary.first
        if last < 0 and is_last_the_latest:
            cause = f"All the reads of {reader} are before the start, at {gun:%H:%M:%S}."
            return Notice(
                cause, "Check the start's time, and the reader's clock and offset.", is_private=True
            )
        if clock.repeats_an_hour(within=last if days else latest):
            cause = f"The clocks went back, so a read of {reader} may be taken for an hour earlier."
            remedy = "Check the times from the hour that came twice."
            return Notice(cause, remedy, is_only_a_doubt=True, is_private=True)
        return None

    def _notice_on_date(self, reader: ReaderInput, day: date) -> Notice:
        """Say that an input is of another day, with the commands that would move the guns to it."""
        gun_day = min(self.guns.values()).date()
        commands = [
            Start.with_key(key, self.race.events).command_to_set(gun + (day - gun_day))
            for key, gun in sorted(self.guns.items())
        ]
        return Notice(
            f"The reads of {reader} are dated {date_in_words(day)}, "
            f"and the start was on {date_in_words(gun_day)}.",
            f"If the start is wrong, use {listed(commands)}. "
            "If the reader's clock is, give those reads an offset.",
            is_private=True,
        )

    def _notices_on_unknown_chips(self) -> list[Notice]:
        notices = []
        finishers = [each for each in self.unknown_chips if FINISH in each.points]
        unentered = list(dict.fromkeys(each.number for each in finishers if each.number))
        if unentered:
            count = counted(
                len(unentered), "number with no entry was", "numbers with no entry were"
            )
            cause = f"{count} read at the finish: {some_of(unentered)}."
            remedy = "Enter whoever ran, or later places may be too high."
            notices.append(Notice(cause, remedy, is_private=True))
        if chips := [each.chip for each in self.unknown_chips]:
            count = counted(len(chips), "unknown chip was", "unknown chips were")
            remedy = "Import the list of chips, or see them under Chips."
            cause = f"{count} read: {some_of(chips)}."
            notices.append(
                Notice(cause, remedy, is_only_a_doubt=True, is_private=True, command="chip unknown")
            )
        return notices


def notices_on_chip_timed(runners: Collection[Runner], starts: StartTimes) -> list[Notice]:
    """Say whose reads give no time, or may count from the wrong gun (R2)."""
    notices = []
    early = [each.number for each in runners if each.passings.too_soon and _is_in_doubt(each)]
    if early:
        count = counted(len(early), "runner was", "runners were")
        cause = f"{count} read at a mat too soon for it to count: {some_of(early)}."
        remedy = "Look at their reads, and check their start, event and class."
        notices.append(Notice(cause, remedy, is_private=True))
    if late := [each.number for each in runners if _lacks_late_start(each)]:
        count = counted(len(late), "runner was", "runners were")
        cause = f"{count} read at the start too late for it to count: {some_of(late)}."
        remedy = "They are timed from the gun. Look at their reads, and type any chip time."
        notices.append(Notice(cause, remedy, is_private=True))
    if starts.has_waves:
        unstarted = Counter(
            starts.wave_of(runner.details) or runner.event.name
            for runner in runners
            if runner.outcome.source in (None, TimeSource.CHIP)
            and starts.is_wave_unstarted(runner.details)
        )
        for name, waiting in unstarted.items():
            whose = counted(waiting, "runner's chip", "runners' chips")
            cause = f"{name} has no start of its own, for {whose} to count from."
            notices.append(Notice(cause, _SET_THE_START, is_private=True))
    return notices


def _lacks_late_start(runner: Runner) -> bool:
    """Whether a runner set off after the start window, and nobody has yet answered for that."""
    outcome = runner.outcome
    return bool(runner.passings.late_start) and not (outcome.recorded_chip_time or outcome.reason)


def _is_in_doubt(runner: Runner) -> bool:
    """Whether nobody has typed or imported a result, which would answer for any early read."""
    return runner.outcome.is_from_finish_line or not runner.outcome.is_known
