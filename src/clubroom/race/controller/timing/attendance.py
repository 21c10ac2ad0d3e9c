"""Checking runners in, and knowing who stayed away and who is still on the course."""

from dataclasses import replace

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.entries.lookup import runner_wearing
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.attendance import (
    absentees,
    events_with_attendance,
    still_on_the_course,
)
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource


class Attendance:
    """The use cases that check runners in (R1), and list those who are not accounted for (R2)."""

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    def check_in(self, number: RaceNumber, is_here: bool = True) -> Runner:
        """Check a runner in, or take that back. Checking in a non-starter clears their DNS."""
        with self._store.changing() as work:
            return record_check_in(work, number, is_here)

    def absent(self) -> list[Placing]:
        """List the runners who have neither checked in nor got a result."""
        return absentees(self._roster.refresh().field)

    def on_the_course(self) -> list[Placing]:
        """List the runners who may have started, and have no result yet."""
        return still_on_the_course(self._roster.refresh().field)

    def record_non_starters(self) -> int:
        """Record that every absent runner did not start, and return how many there were."""
        with self._store.changing() as work:
            runners = work.entries.runners()
            events = events_with_attendance(runners)
            if not events:
                raise ClubroomError("Nobody has been checked in.", "Check the starters in first.")
            outcome = Outcome(reason=NonFinishReason.DID_NOT_START, source=TimeSource.TYPED)
            absent = [each for each in runners if each.event.name in events and each.is_absent]
            work.timing.record_outcomes([(runner, outcome) for runner in absent])
            return len(absent)


def record_check_in(work: UnitOfWork, number: RaceNumber, is_here: bool) -> Runner:
    """Do `Attendance.check_in` as part of a larger unit of work."""
    runner = runner_wearing(work, number)
    if is_here and runner.outcome.reason is NonFinishReason.DID_NOT_START:
        runner = runner.with_outcome(Outcome(source=TimeSource.TYPED))
        work.timing.record_outcomes([(runner, runner.outcome)])
    return work.entries.save(replace(runner, is_checked_in=is_here))
