"""Importing times."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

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

_NO_TIME = RaceTime(0)


class TimeImport(Kind):
    """Records the times in a file, with equal ones in the file's order (R2)."""

    name = "times"
    choices = ("time_unit",)

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        number, time, chip_time, miles = time_fields(notation)
        # Timing programs write zero for a runner who has no time.
        return [
            number,
            time._replace(read=lambda text: time.read(text) if text.strip("0:.,") else _NO_TIME),
            chip_time._replace(
                read=lambda text: chip_time.read(text) if text.strip("0:.,") else None
            ),
            miles,
            FormField("status", "Status", read_reason),
        ]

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
        outcomes = {}
        for line, given in lines.items():
            try:
                if (number := given.get("number")) and number not in runners:
                    raise ClubroomError(*nobody_has(number))
                if not report.is_refused(line):
                    outcomes[line] = _change(runners[given["number"]], given)
            except ClubroomError as error:
                report.refuse(line, error)
        report.raise_faults()
        orders = _orders(outcomes, work.last_order())
        work.record_outcomes(list(_recorded(outcomes, orders, report)), stage(progress, 0.6, 1))


class _Change(NamedTuple):
    runner: Runner
    said: Outcome
    is_timed_here: bool


def _change(runner: Runner, given: Mapping[str, Any]) -> _Change:
    """A time from the finish line is kept apart, and a chip time alone goes beside it."""
    if runner.outcome.is_paired:
        runner = runner.with_outcome(Outcome(chip_time=runner.outcome.chip_time))
        if not (given.get("time") or given.get("status")):
            chip_time = given.get("chip_time", runner.outcome.chip_time)
            return _Change(runner, Outcome(chip_time=chip_time), False)
    return _Change(runner, _merged(runner.outcome, given), "time" in given)


def _merged(before: Outcome, given: Mapping[str, Any]) -> Outcome:
    """A blank cell erases nothing. A status outweighs the time beside it."""
    result = given.get("status") or given.get("time") or before.time or before.reason
    if isinstance(result, Reason):
        miles = given.get("miles", before.miles) if result is Reason.DID_NOT_FINISH else None
        return Outcome(reason=result, miles=miles)
    if result == _NO_TIME:
        raise ClubroomError("The time is zero.", "Write DNS, DNF or DQ, or leave it blank.")
    if not result and "chip_time" in given:
        raise ClubroomError("There is a chip time but no gun time.", "Fill in the gun time.")
    return Outcome(result, given.get("chip_time", before.chip_time))


def _orders(changes: Mapping[int, _Change], last_order: int) -> dict[int, int]:
    """Lines with one time share out the places in the order that they hold, in the file's order."""
    ties: dict[RaceTime, list[int]] = defaultdict(list)
    held = {}
    for line, (runner, said, is_timed_here) in changes.items():
        if said.time and is_timed_here:
            ties[said.time].append(line)
            is_same = said.time == runner.outcome.time
            held[line] = runner.outcome.order if is_same else last_order + line
    return {
        line: order
        for lines in ties.values()
        for line, order in zip(lines, sorted(map(held.__getitem__, lines)), strict=True)
    }


def _recorded(
    changes: Mapping[int, _Change], orders: Mapping[int, int], report: Report
) -> Iterator[Runner]:
    moved = 0
    for line, (runner, said, _) in changes.items():
        before = runner.outcome
        is_changed, order = not said.says_the_same_as(before), orders.get(line, before.order)
        report.count(is_new=is_changed and not before.is_known, is_changed=is_changed)
        if is_changed:
            if said.has_slower_chip:
                report.note(line, f"The chip time of {runner} is longer than the gun time.")
            if before.source is Source.TYPED:
                report.note_overwritten(line, runner, _overwritten(before, said))
            yield runner.with_outcome(said.recorded(Source.IMPORTED, order))
        elif order != before.order:
            moved += 1
            yield runner.with_outcome(before._replace(order=order))
    if moved:
        who = counted(moved, "runner was", "runners were")
        report.notices.append(f"{who} moved among equal times, to follow the file's order.")


def _overwritten(typed: Outcome, imported: Outcome) -> list[Overwritten]:
    if str(typed) != str(imported):
        return [Overwritten("time", str(typed), str(imported))]
    edits = [
        Overwritten(n, getattr(typed, n), getattr(imported, n)) for n in ("chip_time", "miles")
    ]
    return [each for each in edits if each.typed not in (None, each.imported)]
