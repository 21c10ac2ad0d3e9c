"""Typing times and statuses."""

from clubroom.common.forms import Typed, field_error, read_form
from clubroom.race.controller.fields import time_fields
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.registration import runner_wearing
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
                work.confirm(seen)
            runner = runner_wearing(work, values["number"])
            before = runner.outcome
            if outcome.checked().says_the_same_as(before):
                return runner
            if before.is_known and not may_replace:
                raise field_error(
                    "number",
                    f"{runner} has {before} already.",
                    "Check the number, or correct that time in the list.",
                )
            # Correcting only the chip time must not lose a tie.
            order = before.order if time and time == before.time else work.last_order() + 1
            runner = runner.with_outcome(outcome._replace(order=order))
            work.record_outcomes([runner])
            return runner

    def correct(self, seen: Runner, typed: Typed) -> Runner:
        return self.record({**typed, "number": str(seen.number)}, seen=seen)

    def clear(self, seen: Runner) -> None:
        with self._store.changing() as work:
            work.confirm(seen)
            work.record_outcomes([seen.with_outcome(Outcome(source=Source.TYPED))])
