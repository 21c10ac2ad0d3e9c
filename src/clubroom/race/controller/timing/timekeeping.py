"""Recording typed times and statuses, and choosing among times that disagree."""

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.race.controller.entries.lookup import runner_wearing
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.reported_times import ReportedTimes


class Timekeeping:
    """The use cases that record by hand a runner's time, or the reason for having none (R2).

    What is typed counts before any time from the finish line: see `outcome_that_counts`.
    """

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def record(self, number: RaceNumber, outcome: Outcome, may_replace: bool = True) -> Runner:
        """Record a runner's outcome. Without `may_replace`, one who has another is refused."""
        with self._store.changing() as work:
            runner = runner_wearing(work, number)
            before = runner.outcome
            is_different = not outcome.checked().says_the_same_as(before)
            if is_different and before.is_chip_time_read:
                is_different = not outcome.says_the_same_as(before.without_read_chip_time())
            if before.is_known and is_different and not may_replace:
                raise field_error(
                    "number",
                    f"{runner} has {before.time or before} already.",
                    "Check the number. To correct it, pick them under Results, and Edit.",
                )
            return record_typed(work, runner, outcome)

    def correct(self, seen: Runner, outcome: Outcome) -> Runner:
        """Replace a runner's outcome, unless it has changed since it was shown.

        A chip time that came from reads, and was left as it was, follows a corrected time.
        """
        shown = seen.outcome
        is_left = shown.is_chip_time_read and outcome.chip_time == shown.chip_time
        if is_left and outcome.time != shown.time:
            outcome = outcome._replace(chip_time=None)
        with self._store.changing() as work:
            return record_typed(work, _unchanged_since_seen(work, seen), outcome.checked())

    def clear(self, seen: Runner) -> None:
        """Take away a typed or imported outcome. Any time from the finish line then counts."""
        require_clearable(seen)
        with self._store.changing() as work:
            runner = _unchanged_since_seen(work, seen)
            _record_as_latest(work, runner, Outcome(source=TimeSource.TYPED))

    def conflicts(self) -> list[ReportedTimes]:
        """List, in order of number, the runners whose sources disagree and are not yet settled."""
        with self._store.reading() as work:
            all_reported = work.timing.reported_times()
        conflicts = [reported for reported in all_reported if reported.is_conflict]
        return sorted(conflicts, key=lambda reported: reported.runner.number)

    def prefer(self, seen: Runner, chosen: Outcome) -> None:
        """Settle a conflict by making one source's outcome count.

        It is no conflict again until one of the sources says something new.
        """
        with self._store.changing() as work:
            runner = _unchanged_since_seen(work, seen)
            if chosen.source is not seen.outcome.source:
                _record_as_latest(work, runner, _outcome_that_prefers(chosen, runner))
            _settle(work, runner)

    def disqualify(self, seen: Runner) -> None:
        """Disqualify a finisher. That overrules the time that they had, so it is no conflict."""
        with self._store.changing() as work:
            runner = _unchanged_since_seen(work, seen)
            record_typed(work, runner, Outcome(reason=NonFinishReason.DISQUALIFIED))
            _settle(work, runner)

    def reinstate(self, seen: Runner) -> Runner:
        """Lift a disqualification, so that the runner has the result that they had before it."""
        if not seen.outcome.is_disqualification:
            raise ClubroomError(f"{seen} is not disqualified.", "Check the number.")
        with self._store.changing() as work:
            runner = _unchanged_since_seen(work, seen)
            history = work.timing.recorded_outcomes(runner)
            earlier = [each for each in history if not each.is_disqualification]
            # Clearing comes first, or a typed DQ would be in conflict with an imported time.
            for outcome in (Outcome(source=TimeSource.TYPED), *earlier[-1:]):
                work.timing.record_outcomes([(runner, outcome)])
            return runner_wearing(work, runner.number)


def require_clearable(runner: Runner) -> None:
    """Refuse if the runner's time comes from the finish line, where it must be mended."""
    if runner.outcome.source is TimeSource.CHIP:
        raise ClubroomError(
            f"The time of {runner} comes from their chip.",
            "Edit the result to put a time or a status in its place.",
        )
    if runner.outcome.is_from_finish_line:
        raise ClubroomError(
            f"The time of {runner} comes from the {runner.outcome.source} list.",
            "Mend that list, or edit the result to put a time or a status in its place.",
        )


def _settle(work: UnitOfWork, runner: Runner) -> None:
    for reported in work.timing.reported_times():
        if reported.runner.is_same(runner):
            work.timing.settle(reported)


def _outcome_that_prefers(chosen: Outcome, runner: Runner) -> Outcome:
    """Make the outcome to record, so that the chosen one counts."""
    is_next_in_line = chosen.source is TimeSource.TAPPED and not runner.passings.finish
    if is_next_in_line or chosen.source is TimeSource.CHIP:
        # Recording no time lets that one count, and go on following mends, offsets and the start.
        chip_time = None if chosen.chip_time else runner.outcome.recorded_chip_time
        return Outcome(chip_time=chip_time, source=TimeSource.TYPED)
    if chosen.source is TimeSource.IMPORTED:
        return chosen
    return chosen._replace(source=TimeSource.TYPED)


def record_typed(work: UnitOfWork, runner: Runner, outcome: Outcome) -> Runner:
    """Record an outcome as typed, unless the runner has it already."""
    runner.event.check_miles(outcome.miles)
    before = runner.outcome
    if outcome.says_the_same_as(before):
        return runner
    if outcome.time and outcome.time == before.time:
        order = before.order  # Correcting only the chip time must not lose a tie.
    else:
        order = work.timing.last_order() + 1
    recorded = outcome.recorded(TimeSource.TYPED, order)
    work.timing.record_outcomes([(runner, recorded)])
    return runner.with_outcome(recorded)


def _record_as_latest(work: UnitOfWork, runner: Runner, outcome: Outcome) -> None:
    order = work.timing.last_order() + 1 if outcome.time else 0
    work.timing.record_outcomes([(runner, outcome._replace(order=order))])


def _unchanged_since_seen(work: UnitOfWork, seen: Runner) -> Runner:
    """Read a runner again, and refuse if their entry or their outcome has changed."""
    work.entries.confirm(seen)
    runner = runner_wearing(work, seen.number)
    if not runner.outcome.says_the_same_as(seen.outcome):
        raise ClubroomError(
            f"The time of {seen} has been changed elsewhere meanwhile.",
            "Look again, and then make your change.",
        )
    return runner
