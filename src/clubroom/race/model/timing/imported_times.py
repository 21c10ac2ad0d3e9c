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
    merged in. `is_time_in_file` is false if the line's own time cell was blank.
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
        time: RaceTime | NonFinishReason | None = None,
        chip_time: RaceTime | None = None,
        status: NonFinishReason | None = None,
        miles: Decimal | None = None,
    ) -> Self:
        """Merge a line's cells, of which the blank ones are None, with the runner's outcome."""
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
        if result is NonFinishReason.DID_NOT_FINISH:
            after = Outcome(reason=result, miles=before.miles if miles is None else miles)
        elif isinstance(result, NonFinishReason):
            after = Outcome(reason=result)
        elif result == ZERO_TIME:
            raise ClubroomError("The time is zero.", "Write DNS, DNF or DQ, or leave it blank.")
        elif result is None and chip_time and not is_timed_at_finish_line:
            raise ClubroomError("There is a chip time but no gun time.", "Fill in the gun time.")
        else:
            after = Outcome(result, chip_time or before.chip_time)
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


def orders_by_line(updates: Mapping[int, OutcomeUpdate], last_order: int) -> dict[int, int]:
    """Give an `Outcome.order` to each line that has a time, so that ties follow the file.

    A runner whose time is unchanged holds the order that they had, and one with a new time holds
    an order after `last_order`, the highest on record. The lines that share a time then deal out
    those orders among themselves. So a tied runner who is not in the file stays where they were.
    """
    orders = {}
    unchanged_times = set()
    for line, update in updates.items():
        time = update.after.time
        if time and update.is_time_in_file:
            if time == update.before.time:
                orders[line] = update.before.order
                unchanged_times.add(time)
            else:
                orders[line] = last_order + line
    if not unchanged_times:  # New times' orders rise with their lines already.
        return orders

    lines_by_time = defaultdict(list)
    for line in orders:
        lines_by_time[updates[line].after.time].append(line)
    for time in unchanged_times:
        tied_lines = lines_by_time[time]
        rising_orders = sorted(orders[line] for line in tied_lines)
        orders.update(zip(tied_lines, rising_orders, strict=True))
    return orders
