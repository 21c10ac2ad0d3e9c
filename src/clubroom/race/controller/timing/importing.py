"""The import of a results file, which gives a time, a status or splits for each race number."""

from collections.abc import Collection, Mapping, Sequence

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import counted
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.layout import Layout
from clubroom.common.imports.lines import ParsedLine, ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.race.controller.checkpoints.import_fields import split_import_fields
from clubroom.race.controller.checkpoints.importing import SplitImport
from clubroom.race.controller.checkpoints.split_columns import (
    SplitColumns,
    notices_of_unmatched_splits,
)
from clubroom.race.controller.entries.lookup import unknown_number_error
from clubroom.race.controller.imports.choice_prompts import TIME_UNIT
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.lines import note_overwritten, refuse_repeated_numbers
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.controller.timing.import_fields import time_import_fields
from clubroom.race.controller.timing.time_columns import TimeColumns
from clubroom.race.forms.checkpoints import SPLIT_FIELD_PREFIX
from clubroom.race.forms.notation import Notation
from clubroom.race.model.race import Race
from clubroom.race.model.timing.imported_times import (
    ZERO_TIME,
    OutcomeUpdate,
    needs_a_gun_time,
    with_ties_settled,
)
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.plausible_times import plausible_times
from clubroom.race.model.timing.timed_runner import TimedRunner
from clubroom.race.model.timing.times import RaceTime

_MOST_IMPOSSIBLE_TIMES_NAMED = 60


class TimeImport(ImportType):
    """The import of runners' times, with equal ones placed in the file's order (R2).

    `model.timing.imported_times` holds the rules for how a line merges with what is on record.
    """

    name = "times"
    prompts = (TIME_UNIT,)

    def fields(self, race: Race, notation: Notation) -> Sequence[ImportField]:
        return [*time_import_fields(notation), *split_import_fields(race, notation)]

    def columns_known_in(self, race: Race, sheet: Sheet) -> dict[int, str]:
        return SplitColumns(sheet, race).find()

    def refine_layout(
        self,
        sheet: Sheet,
        layout: Layout,
        chosen: Collection[int],
        choices: RaceImportChoices,
        notices: list[str],
    ) -> Layout:
        columns = TimeColumns(sheet, layout, chosen)
        settled = columns.settle()
        notices += columns.notices
        notices += notices_of_unmatched_splits(sheet, settled)
        return settled

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        missing = [] if "number" in fields_in_file else ["number"]
        has_splits = any(field.startswith(SPLIT_FIELD_PREFIX) for field in fields_in_file)
        if not (has_splits or "time" in fields_in_file or "chip_time" in fields_in_file):
            missing.append("time")
        return missing

    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: RaceImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        refuse_repeated_numbers(lines, report)
        runners = work.timing.timed_runners(progress=progress_between(progress, 0, 0.4))
        splits = SplitImport(work, report)
        splits.take_from(lines)
        updates = _updates_by_line(lines, runners, work.timing.last_order(), report)
        _note_impossible_times(updates, report)
        report.raise_if_faulty()
        to_record = _new_outcomes(with_ties_settled(updates), splits, report)
        work.timing.record_outcomes(to_record, progress_between(progress, 0.6, 1))
        splits.record()


def _updates_by_line(
    lines: ParsedLines, runners: Sequence[TimedRunner], last_order: int, report: ImportReport
) -> dict[int, OutcomeUpdate]:
    """Merge each line with its runner's outcome, and refuse those that can't be merged.

    New times are ordered by their lines, after `last_order`, which is the highest on record.
    """
    runners_by_number = {runner.number: runner for runner in runners}
    has_chip_times_only = (
        "chip_time" in report.fields_in_file and "time" not in report.fields_in_file
    )
    if has_chip_times_only:
        report.notices.append(
            "The file has only chip times. They stand in for gun times wherever there are none."
        )
    may_have_reason_elsewhere = not {"place", "chip_time"}.isdisjoint(report.fields_in_file)
    has_start_times = "start_time" in report.fields_in_file
    updates = {}
    for line, given in lines.items():
        number = given.pop("number", None)  # None only in a line that is refused already.
        runner = runners_by_number.get(number)
        try:
            if number and not runner:
                raise unknown_number_error(number)
            if runner and not report.is_refused(line):
                if may_have_reason_elsewhere:
                    _move_reason_to_status(given)
                if has_start_times:
                    _count_from_the_start(given)
                if has_chip_times_only and needs_a_gun_time(runner.outcome):
                    given.setdefault("time", given.get("chip_time"))
                updates[line] = OutcomeUpdate.from_cells(runner, last_order + line, **given)
        except ClubroomError as error:
            report.refuse(line, error)
    return updates


def _move_reason_to_status(given: ParsedLine) -> None:
    """Make a DNF or the like the line's status, whichever column has it."""
    if reason := given.pop("place", None):
        given.setdefault("status", reason)
    if isinstance(given.get("chip_time"), NonFinishReason):
        given.setdefault("time", given.pop("chip_time"))


def _count_from_the_start(given: ParsedLine) -> None:
    """Turn a finish that is a time of day into the time since the line's own start."""
    start = given.pop("start_time", None)
    finish = given.get("time")
    if not isinstance(finish, RaceTime) or finish == ZERO_TIME:
        return
    if start is None or start >= finish:
        raise ClubroomError("There is no start before this time of day.", "Fill it in.")
    given["time"] = RaceTime(finish.milliseconds - start.milliseconds)


def _note_impossible_times(updates: Mapping[int, OutcomeUpdate], report: ImportReport) -> None:
    """Warn of times that nobody could take, as when a wheelchair athlete is down as a runner."""
    doubts = []
    for line, update in updates.items():
        time = update.after.time
        if time and update.is_time_in_file:
            runner = update.runner
            shortest, longest = plausible_times(runner.event.distance, runner.race_class)
            if not shortest <= time.milliseconds <= longest:
                is_too_fast = time.milliseconds < shortest
                doubts.append((line, runner, time, is_too_fast))
    for line, runner, time, is_too_fast in doubts[:_MOST_IMPOSSIBLE_TIMES_NAMED]:
        if is_too_fast:
            doubt = f"no {runner.race_class} could make. Check the time, class and event"
        else:
            doubt = "is slower than any walk. Check whether it is in hours or in minutes"
        distance = runner.event.distance.in_figures
        report.note(line, f"{runner} has {time} for {distance}, which {doubt}.")
    if more := len(doubts[_MOST_IMPOSSIBLE_TIMES_NAMED:]):
        report.notices.append(f"{counted(more, 'more time is', 'more times are')} as unlikely.")


def _new_outcomes(
    updates: Mapping[int, OutcomeUpdate], splits: SplitImport, report: ImportReport
) -> list[tuple[TimedRunner, Outcome]]:
    """List each outcome that changes, if only in its place in a tie, and count every line."""
    outcomes = []
    moved_in_ties = 0
    for line, update in updates.items():
        runner = update.runner
        before = update.before
        after = update.after
        is_changed = not after.says_the_same_as(before)
        if not is_changed and line in splits.changed_lines:
            report.count(is_new=line not in splits.lines_with_earlier_splits, is_changed=True)
        else:
            report.count(is_new=is_changed and not before.is_known, is_changed=is_changed)
        if update.is_overruled:
            advice = "To lift that, edit their time under Results."
            report.note(line, f"{runner} stays disqualified, as at the desk. {advice}")
        if is_changed:
            if after.has_slower_chip:
                report.note(line, f"The chip time of {runner} is longer than the gun time.")
            if before.source is TimeSource.TYPED:
                note_overwritten(report, line, runner, update.replaced_fields())
            outcomes.append((runner, after))
        elif after.order != before.order:
            moved_in_ties += 1
            # Not `after`, since a typed time that the file only confirms stays a typed one.
            outcomes.append((runner, before._replace(order=after.order)))
    if moved_in_ties:
        were = counted(moved_in_ties, "runner was", "runners were")
        report.notices.append(f"{were} moved among equal times, to follow the file's order.")
    return outcomes
