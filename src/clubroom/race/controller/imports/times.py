"""Importing times."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from itertools import count
from typing import Any

from clubroom.common.errors import ClubroomError
from clubroom.common.forms import FormField
from clubroom.common.progress import Progress, stage
from clubroom.common.text import counted
from clubroom.race.controller.fields import Notation, read_reason, time_fields
from clubroom.race.controller.imports import kind
from clubroom.race.controller.imports.kind import Choices, Kind, Lines
from clubroom.race.controller.imports.report import Report
from clubroom.race.controller.ports import Work
from clubroom.race.controller.registration import nobody_has
from clubroom.race.model.outcome import Outcome, Reason, Source
from clubroom.race.model.record import Overwritten
from clubroom.race.model.runner import Runner
from clubroom.race.model.times import RaceTime


class TimeImport(Kind):
    """Records the times in a file, with equal ones in the file's order (R2)."""

    name = "times"
    choices = ("time_unit",)

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        return [*time_fields(notation), FormField("status", "Status", read_reason)]

    def headings(self) -> Mapping[str, str]:
        return {
            "number": kind.NUMBER_HEADINGS,
            "time": "gun time, time gun, gun, official time, gross time, clock time, finish time, "
            "finishing time, time, official, gross, result, finish, race time, elapsed time",
            "chip_time": "chip time, time chip, net time, time net, nett time, chip, net",
            "status": "status, finish status",
            "miles": "miles, miles run, miles completed",
        }

    def lacking(self, mapped: Collection[str]) -> list[str]:
        return [each for each in ("number", "time") if each not in mapped]

    def apply(
        self, work: Work, lines: Lines, choices: Choices, report: Report, progress: Progress
    ) -> None:
        kind.refuse_repeated_numbers(lines, report)
        runners = {each.number: each for each in work.runners(progress=stage(progress, 0, 0.4))}
        recording = _Recording(work.last_order(), report)
        for line, given in lines.items():
            try:
                if (number := given.get("number")) and number not in runners:
                    raise ClubroomError(*nobody_has(number))
                if not report.is_refused(line):
                    recording.take(line, runners[given["number"]], given)
            except ClubroomError as error:
                report.refuse(line, error)
        report.raise_faults()
        if recording.reordered:
            moved = counted(recording.reordered, "runner was", "runners were")
            report.notices.append(f"{moved} moved among equal times, to follow the file's order.")
        work.record_outcomes(recording.runners, stage(progress, 0.6, 1))


class _Recording:
    def __init__(self, last_order: int, report: Report) -> None:
        self.runners: list[Runner] = []
        self.reordered = 0
        self._report = report
        self._orders = count(last_order + 1)
        self._last_orders: dict[RaceTime | None, int] = {}

    def take(self, line: int, runner: Runner, given: Mapping[str, Any]) -> None:
        before = runner.outcome
        time, chip_time, reason, miles = _merged(before, given)
        order, is_changed = before.order, (time, chip_time, reason, miles) != before[:4]
        if time and "time" in given:
            if time != before.time or order < self._last_orders.get(time, 0):
                order = next(self._orders)
            self._last_orders[time] = order
        self._report.count(is_new=is_changed and not before.is_known, is_changed=is_changed)
        if not is_changed and order == before.order:
            return
        source = Source.IMPORTED if is_changed else before.source
        outcome = Outcome(time, chip_time, reason, miles, source, order).checked()
        self.reordered += not is_changed
        self.runners.append(runner.with_outcome(outcome))
        if before.source is Source.TYPED:
            self._report.note_overwritten(line, runner, _overwritten(before, outcome))


def _merged(before: Outcome, given: Mapping[str, Any]) -> tuple[Any, Any, Any, Any]:
    """A blank cell erases nothing. A status outweighs the time beside it."""
    result = given.get("status") or given.get("time") or before.time or before.reason
    if isinstance(result, Reason):
        miles = given.get("miles", before.miles) if result is Reason.DID_NOT_FINISH else None
        return None, None, result, miles
    if not result and "chip_time" in given:
        raise ClubroomError("There is a chip time but no gun time.", "Fill in the gun time.")
    return result, given.get("chip_time", before.chip_time), None, None


def _overwritten(typed: Outcome, imported: Outcome) -> list[Overwritten]:
    if str(typed) != str(imported):
        return [Overwritten("time", str(typed), str(imported))]
    edits = [
        Overwritten(n, getattr(typed, n), getattr(imported, n)) for n in ("chip_time", "miles")
    ]
    return [each for each in edits if each.typed not in (None, each.imported)]
