"""Typing times and statuses."""

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.race.controller.entries.registration import runner_wearing
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.forms.timing import time_fields
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.reported_times import ReportedTimes


class Timekeeping:
    """Records each runner's time or the reason for having none (R2)."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def record(
        self, typed: FormData, may_replace: bool = True, seen: Runner | None = None
    ) -> Runner:
        values = read_form(time_fields(), typed)
        if (given := values.get("time")) is None:
            raise field_error("time", "The time is missing.", "Give one, or DNS, DNF or DQ.")
        time, reason = (None, given) if isinstance(given, NonFinishReason) else (given, None)
        outcome = Outcome(
            time, values.get("chip_time"), reason, values.get("miles"), TimeSource.TYPED
        )
        with self._store.changing() as work:
            if seen:
                _confirm(work, seen)
            runner = runner_wearing(work, values["number"])
            before = runner.outcome
            if outcome.checked().says_the_same_as(before):
                return runner
            if before.is_known and not may_replace:
                raise field_error(
                    "number",
                    f"{runner} has {before.time or before} already.",
                    "Check the number. To correct it, pick them under Results, and Edit.",
                )
            # Correcting only the chip time must not lose a tie.
            order = before.order if time and time == before.time else work.timing.last_order() + 1
            runner = runner.with_outcome(outcome._replace(order=order))
            work.timing.record_outcomes([runner])
            return runner

    def correct(self, seen: Runner, typed: FormData) -> Runner:
        return self.record({**typed, "number": str(seen.number)}, seen=seen)

    def clear(self, seen: Runner) -> None:
        """Any time from the finish line then counts."""
        require_clearable(seen)
        with self._store.changing() as work:
            _confirm(work, seen)
            _replace(work, seen, Outcome(source=TimeSource.TYPED))

    def conflicts(self) -> list[ReportedTimes]:
        with self._store.reading() as work:
            accounts = work.timing.reported_times()
        return sorted((e for e in accounts if e.is_conflict), key=lambda each: each.runner.number)

    def prefer(self, seen: Runner, outcome: Outcome) -> None:
        """Make one source's account count. It is no conflict again until one of them changes."""
        with self._store.changing() as work:
            _confirm(work, seen)
            if outcome.source is not seen.outcome.source:
                if outcome.source is TimeSource.TAPPED:  # So that it goes on following the start.
                    outcome = Outcome(chip_time=seen.outcome.chip_time)
                is_imported = outcome.source is TimeSource.IMPORTED
                _replace(
                    work,
                    seen,
                    outcome if is_imported else outcome._replace(source=TimeSource.TYPED),
                )
            for accounts in (
                each for each in work.timing.reported_times() if each.runner.is_same(seen)
            ):
                work.timing.settle(accounts)


def require_clearable(runner: Runner) -> None:
    if runner.outcome.is_from_finish_line:
        raise ClubroomError(
            f"The time of {runner} comes from the {runner.outcome.source} list.",
            "Mend that list, or edit the result to put a time or a status in its place.",
        )


def _replace(work: UnitOfWork, seen: Runner, outcome: Outcome) -> None:
    order = work.timing.last_order() + 1 if outcome.time else 0
    work.timing.record_outcomes([seen.with_outcome(outcome._replace(order=order))])


def _confirm(work: UnitOfWork, seen: Runner) -> None:
    work.entries.confirm(seen)
    if not runner_wearing(work, seen.number).outcome.says_the_same_as(seen.outcome):
        raise ClubroomError(
            f"The time of {seen} has been changed elsewhere meanwhile.",
            "Look again, and then make your change.",
        )
