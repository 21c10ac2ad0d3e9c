"""The rules by which a line of a results file is merged with what is known of a runner (R2).

- A blank cell erases nothing.
- A status, such as DQ, outweighs the time beside it.
- A disqualification that was made at the desk stands.
- A time from the finish line is kept apart, so a file neither copies nor overwrites it.
- Runners with equal times are placed in the file's order.
"""

from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple, Self

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.record import OverwrittenField
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.timed_runner import TimedRunner
from clubroom.race.model.timing.times import RaceTime

# What timing programs write for a runner who has no time. It needs a status beside it.
ZERO_TIME = RaceTime(0)


class OutcomeUpdate(NamedTuple):
    """What one line of a file does to a runner's outcome.

    `before` is what was last typed or imported for the runner, and `after` is that with the line
    merged in, ready to be stored as imported.
    `is_time_in_file` is false if the line's own time cell was blank.
    A line `is_overruled` if it would have lifted the desk's disqualification.
    """

    runner: TimedRunner
    before: Outcome
    after: Outcome
    is_time_in_file: bool
    is_overruled: bool = False

    @classmethod
    def from_cells(
        cls,
        runner: TimedRunner,
        new_order: int,
        time: RaceTime | NonFinishReason | None = None,
        chip_time: RaceTime | None = None,
        status: NonFinishReason | None = None,
        miles: Decimal | None = None,
    ) -> Self:
        """Merge a line's cells, of which the blank ones are None, with the runner's outcome.

        A new time gets `new_order` as its `Outcome.order`. Anything else keeps the one that it had.
        """
        runner.event.check_miles(miles)
        before = runner.outcome
        is_timed_at_finish_line = before.is_from_finish_line
        if is_timed_at_finish_line:
            before = Outcome(chip_time=before.recorded_chip_time)
        elif before.is_chip_time_read:
            # Exported results have it too, and it must go on following the reads.
            chip_time = None if str(chip_time) == str(before.chip_time) else chip_time
            before = before.without_read_chip_time()

        result = status or time or before.time or before.reason
        if before.reason is NonFinishReason.DISQUALIFIED and before.source is TimeSource.TYPED:
            return cls(runner, before, before, False, is_overruled=result is not before.reason)
        source = TimeSource.IMPORTED
        if result is NonFinishReason.DID_NOT_FINISH:
            miles = before.miles if miles is None else miles
            after = Outcome(reason=result, miles=miles, source=source, order=before.order)
        elif isinstance(result, NonFinishReason):
            after = Outcome(reason=result, source=source, order=before.order)
        elif result == ZERO_TIME:
            raise ClubroomError("The time is zero.", "Write DNS, DNF or DQ, or leave it blank.")
        elif result is None and chip_time and not is_timed_at_finish_line:
            raise ClubroomError("There is a chip time but no gun time.", "Fill in the gun time.")
        else:
            order = before.order if result == before.time else new_order
            after = Outcome(result, chip_time or before.chip_time, source=source, order=order)
        return cls(runner, before, after, time is not None)

    def replaced_fields(self) -> list[OverwrittenField]:
        """List what this update replaces: the time or reason, or else the details beside it."""
        before = self.before
        after = self.after
        if str(before) != str(after):
            return [OverwrittenField("time", str(before), str(after))]
        edits = []
        if before.chip_time is not None and before.chip_time != after.chip_time:
            edits.append(OverwrittenField("chip_time", before.chip_time, after.chip_time))
        if before.miles is not None and before.miles != after.miles:
            edits.append(OverwrittenField("miles", before.miles, after.miles))
        return edits


def needs_a_gun_time(outcome: Outcome) -> bool:
    """Whether a file's chip time must stand in for the gun time, as an earlier one may have."""
    is_imported = outcome.source is TimeSource.IMPORTED
    is_a_stand_in = is_imported and outcome.time == outcome.recorded_chip_time
    return outcome.time is None or is_a_stand_in


def with_ties_settled(updates: Mapping[int, OutcomeUpdate]) -> Mapping[int, OutcomeUpdate]:
    """Change the orders of lines that share a time, so that their tie follows the file.

    Such lines deal out their own orders among themselves, so a tied runner who is not in the file
    stays where they were. Where all the times are new, the orders rise with the lines already.
    """
    unchanged_times = {
        update.before.time
        for update in updates.values()
        if update.before.time and update.is_time_in_file and update.after.time == update.before.time
    }
    if not unchanged_times:
        return updates

    lines_by_time = defaultdict(list)
    for line, update in updates.items():
        if update.is_time_in_file and update.after.time in unchanged_times:
            lines_by_time[update.after.time].append(line)
    settled = dict(updates)
    for tied_lines in lines_by_time.values():
        rising_orders = sorted(updates[line].after.order for line in tied_lines)
        for line, order in zip(tied_lines, rising_orders, strict=True):
            update = updates[line]
            if order != update.after.order:
                settled[line] = update._replace(after=update.after._replace(order=order))
    return settled
