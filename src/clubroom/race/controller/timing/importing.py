"""The import of a results file, which gives a time or a status for each race number."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.entries.lookup import unknown_number_error
from clubroom.race.controller.imports import common_columns
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.lines import ParsedLines, refuse_repeated_numbers
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import Notation
from clubroom.race.forms.timing import read_reason, time_fields
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.imported_times import (
    ZERO_TIME,
    OutcomeUpdate,
    orders_by_line,
)
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime


class TimeImport(ImportType):
    """The import of runners' times, with equal ones placed in the file's order (R2).

    `model.timing.imported_times` holds the rules for how a line merges with what is on record.
    """

    name = "times"
    choices = ("time_unit",)

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        form = {field.name: field for field in time_fields(notation)}
        return [
            form["number"],
            _reading_zero_as(ZERO_TIME, form["time"]),
            _reading_zero_as(None, form["chip_time"]),
            form["miles"],
            FormField("status", "Status", read_reason),
        ]

    def headings(self) -> Mapping[str, str]:
        return {
            "number": common_columns.NUMBER_HEADINGS,
            "time": "gun time, time gun, gun, official time, gross time, clock time, finish time, "
            "finishing time, time, official, gross, result, finish, race time, elapsed time",
            "chip_time": "chip time, time chip, net time, time net, nett time, chip, net",
            "status": "status, finish status",
            "miles": "miles, miles run, miles completed",
        }

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        return [field for field in ("number", "time") if field not in fields_in_file]

    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        refuse_repeated_numbers(lines, report)
        runners = work.entries.runners(progress=progress_between(progress, 0, 0.4))
        updates = _updates_by_line(lines, runners, report)
        report.raise_if_faulty()
        orders = orders_by_line(updates, work.timing.last_order())
        to_record = _runners_with_new_outcomes(updates, orders, report)
        work.timing.record_outcomes(to_record, progress_between(progress, 0.6, 1))


def _reading_zero_as(zero: RaceTime | None, field: FormField) -> FormField:
    """Let a field accept 0:00:00, which timing programs write for a runner who has no time."""

    def read(text: str) -> object:
        return field.read(text) if text.strip("0:.,") else zero

    return field._replace(read=read)


def _updates_by_line(
    lines: ParsedLines, runners: Sequence[Runner], report: ImportReport
) -> dict[int, OutcomeUpdate]:
    """Merge each line with its runner's outcome, and refuse those that can't be merged."""
    runners_by_number = {runner.number: runner for runner in runners}
    updates = {}
    for line, given in lines.items():
        number = given.pop("number", None)  # None only in a line that is refused already.
        try:
            if number and number not in runners_by_number:
                raise unknown_number_error(number)
            if not report.is_refused(line):
                updates[line] = OutcomeUpdate.from_cells(runners_by_number[number], **given)
        except ClubroomError as error:
            report.refuse(line, error)
    return updates


def _runners_with_new_outcomes(
    updates: Mapping[int, OutcomeUpdate], orders: Mapping[int, int], report: ImportReport
) -> list[Runner]:
    """List the runners whose outcome or place in a tie changes, and count every line."""
    runners = []
    moved_in_ties = 0
    for line, update in updates.items():
        runner = update.runner
        before = update.before
        after = update.after
        order = orders.get(line, before.order)
        is_changed = not after.says_the_same_as(before)
        report.count(is_new=is_changed and not before.is_known, is_changed=is_changed)
        if is_changed:
            if after.has_slower_chip:
                report.note(line, f"The chip time of {runner} is longer than the gun time.")
            if before.source is TimeSource.TYPED:
                report.note_overwritten(line, runner, update.replaced_fields())
            runners.append(runner.with_outcome(after.recorded(TimeSource.IMPORTED, order)))
        elif order != before.order:
            moved_in_ties += 1
            runners.append(runner.with_outcome(before._replace(order=order)))
    if moved_in_ties:
        were = counted(moved_in_ties, "runner was", "runners were")
        report.notices.append(f"{were} moved among equal times, to follow the file's order.")
    return runners
