"""Importing times."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.entries.registration import nobody_has
from clubroom.race.controller.imports import import_type
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType, Lines
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import Notation
from clubroom.race.forms.timing import read_reason, time_fields
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.record import OverwrittenField
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.times import RaceTime

_NO_TIME = RaceTime(0)


class TimeImport(ImportType):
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
            "number": import_type.NUMBER_HEADINGS,
            "time": "gun time, time gun, gun, official time, gross time, clock time, finish time, "
            "finishing time, time, official, gross, result, finish, race time, elapsed time",
            "chip_time": "chip time, time chip, net time, time net, nett time, chip, net",
            "status": "status, finish status",
            "miles": "miles, miles run, miles completed",
        }

    def lacking(self, mapped: Collection[str]) -> list[str]:
        return [each for each in ("number", "time") if each not in mapped]

    def apply(
        self,
        work: UnitOfWork,
        lines: Lines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        import_type.refuse_repeated_numbers(lines, report)
        runners = {
            each.number: each
            for each in work.entries.runners(progress=progress_between(progress, 0, 0.4))
        }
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
        orders = _orders(outcomes, work.timing.last_order())
        work.timing.record_outcomes(
            list(_recorded(outcomes, orders, report)), progress_between(progress, 0.6, 1)
        )


class _Change(NamedTuple):
    runner: Runner
    said: Outcome
    is_timed_here: bool


def _change(runner: Runner, given: Mapping[str, Any]) -> _Change:
    """A time from the finish line is kept apart, and a chip time alone goes beside it."""
    if runner.outcome.is_from_finish_line:
        runner = runner.with_outcome(Outcome(chip_time=runner.outcome.chip_time))
        if not (given.get("time") or given.get("status")):
            chip_time = given.get("chip_time", runner.outcome.chip_time)
            return _Change(runner, Outcome(chip_time=chip_time), False)
    return _Change(runner, _merged(runner.outcome, given), "time" in given)


def _merged(before: Outcome, given: Mapping[str, Any]) -> Outcome:
    """A blank cell erases nothing. A status outweighs the time beside it."""
    result = given.get("status") or given.get("time") or before.time or before.reason
    if isinstance(result, NonFinishReason):
        miles = (
            given.get("miles", before.miles) if result is NonFinishReason.DID_NOT_FINISH else None
        )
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
    changes: Mapping[int, _Change], orders: Mapping[int, int], report: ImportReport
) -> Iterator[Runner]:
    moved = 0
    for line, (runner, said, _) in changes.items():
        before = runner.outcome
        is_changed, order = not said.says_the_same_as(before), orders.get(line, before.order)
        report.count(is_new=is_changed and not before.is_known, is_changed=is_changed)
        if is_changed:
            if said.has_slower_chip:
                report.note(line, f"The chip time of {runner} is longer than the gun time.")
            if before.source is TimeSource.TYPED:
                report.note_overwritten(line, runner, _overwritten(before, said))
            yield runner.with_outcome(said.recorded(TimeSource.IMPORTED, order))
        elif order != before.order:
            moved += 1
            yield runner.with_outcome(before._replace(order=order))
    if moved:
        who = counted(moved, "runner was", "runners were")
        report.notices.append(f"{who} moved among equal times, to follow the file's order.")


def _overwritten(typed: Outcome, imported: Outcome) -> list[OverwrittenField]:
    if str(typed) != str(imported):
        return [OverwrittenField("time", str(typed), str(imported))]
    edits = [
        OverwrittenField(n, getattr(typed, n), getattr(imported, n)) for n in ("chip_time", "miles")
    ]
    return [each for each in edits if each.typed not in (None, each.imported)]
