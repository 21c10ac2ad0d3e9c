"""Typing times and statuses."""

from clubroom.common.errors import ClubroomError
from clubroom.common.forms import Typed, field_error, read_form
from clubroom.race.controller.fields import time_fields
from clubroom.race.controller.ports import RaceStore, Work
from clubroom.race.controller.registration import runner_wearing
from clubroom.race.model.conflicts import Accounts
from clubroom.race.model.outcome import Outcome, Reason, Source
from clubroom.race.model.runner import Runner


class Timekeeping:
    """Records each runner's time or the reason for having none (R2)."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def record(self, typed: Typed, may_replace: bool = True, seen: Runner | None = None) -> Runner:
        values = read_form(time_fields(), typed)
        if (given := values.get("time")) is None:
            raise field_error("time", "The time is missing.", "Give one, or DNS, DNF or DQ.")
        time, reason = (None, given) if isinstance(given, Reason) else (given, None)
        outcome = Outcome(time, values.get("chip_time"), reason, values.get("miles"), Source.TYPED)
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
            order = before.order if time and time == before.time else work.last_order() + 1
            runner = runner.with_outcome(outcome._replace(order=order))
            work.record_outcomes([runner])
            return runner

    def correct(self, seen: Runner, typed: Typed) -> Runner:
        return self.record({**typed, "number": str(seen.number)}, seen=seen)

    def clear(self, seen: Runner) -> None:
        """Any time from the finish line then counts."""
        require_clearable(seen)
        with self._store.changing() as work:
            _confirm(work, seen)
            _replace(work, seen, Outcome(source=Source.TYPED))

    def conflicts(self) -> list[Accounts]:
        with self._store.reading() as work:
            accounts = work.accounts()
        return sorted((e for e in accounts if e.is_conflict), key=lambda each: each.runner.number)

    def prefer(self, seen: Runner, outcome: Outcome) -> None:
        """Make one source's account count. It is no conflict again until one of them changes."""
        with self._store.changing() as work:
            _confirm(work, seen)
            if outcome.source is not seen.outcome.source:
                if outcome.source is Source.TAPPED:  # So that it goes on following the start.
                    outcome = Outcome(chip_time=seen.outcome.chip_time)
                is_imported = outcome.source is Source.IMPORTED
                _replace(
                    work, seen, outcome if is_imported else outcome._replace(source=Source.TYPED)
                )
            for accounts in (each for each in work.accounts() if each.runner.is_same(seen)):
                work.settle(accounts)


def require_clearable(runner: Runner) -> None:
    if runner.outcome.is_paired:
        raise ClubroomError(
            f"The time of {runner} comes from the {runner.outcome.source} list.",
            "Mend that list, or edit the result to put a time or a status in its place.",
        )


def _replace(work: Work, seen: Runner, outcome: Outcome) -> None:
    order = work.last_order() + 1 if outcome.time else 0
    work.record_outcomes([seen.with_outcome(outcome._replace(order=order))])


def _confirm(work: Work, seen: Runner) -> None:
    work.confirm(seen)
    if not runner_wearing(work, seen.number).outcome.says_the_same_as(seen.outcome):
        raise ClubroomError(
            f"The time of {seen} has been changed elsewhere meanwhile.",
            "Look again, and then make your change.",
        )
