"""The import of runners' entries from a file."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import counted
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.layout import Layout
from clubroom.common.imports.lines import ParsedLines, without_refused
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.race.controller.entries.entry_columns import corrected_layout
from clubroom.race.controller.entries.event_columns import (
    look_up_events,
    note_contradicted_categories,
    note_events_entered,
    note_loose_categories,
    take_out_categories,
)
from clubroom.race.controller.entries.import_fields import runner_import_fields
from clubroom.race.controller.entries.import_notices import (
    note_cancelled_on_record,
    note_changed_details,
    note_doubtful_emails,
    note_possible_duplicates,
)
from clubroom.race.controller.entries.runner_builder import RunnerBuilder
from clubroom.race.controller.fundraising.charity_directory import CharityDirectory
from clubroom.race.controller.imports.choice_prompts import DATES, MATCH, NAMESAKES
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.common_fields import has_name_columns
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.lines import (
    join_names,
    refuse_repeated_numbers,
    take_out_cancelled,
)
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import Notation
from clubroom.race.model.entries.matching import (
    MatchPrecedence,
    NamesakeAnswer,
    RunnerMatcher,
    RunnerMatches,
)
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race


class RunnerImport(ImportType):
    """The import of entries, which registers new runners and updates those on record (R1).

    `RunnerMatcher` holds the rules for which line is which runner.
    """

    name = "runners"
    prompts = (DATES, MATCH, NAMESAKES)
    fields_to_do_without = ("event", "category")
    slot_fields = ("event", "wave", "entry_status")
    keeps_columns = True

    def fields(self, race: Race, notation: Notation) -> Sequence[ImportField]:
        return runner_import_fields(race, notation)

    def refine_layout(
        self,
        sheet: Sheet,
        layout: Layout,
        chosen: Collection[int],
        choices: RaceImportChoices,
        notices: list[str],
    ) -> Layout:
        return corrected_layout(sheet, layout, chosen, notices)

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        return [] if has_name_columns(fields_in_file) else ["name"]

    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: RaceImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        race = work.settings.race()

        # Check and complete each line by itself.
        cancelled = take_out_cancelled(lines, report)
        _turn_years_into_ages(lines, race, report)
        numbers_in_file = [given["number"] for given in lines.values() if "number" in given]
        surnames = _unguessable_surnames(lines)
        join_names(lines, report)
        refuse_repeated_numbers(lines, report)
        look_up_events(lines, race, choices, report)
        lines = without_refused(lines, report)
        categories = take_out_categories(lines, choices, report)
        extras = {line: given.pop("extra") for line, given in lines.items() if "extra" in given}
        note_doubtful_emails(lines, report)
        _look_up_charities(lines, CharityDirectory(work.fundraising))

        # Find out which lines are runners on record.
        on_record = work.entries.runners(progress=progress_between(progress, 0, 0.3))
        precedence = MatchPrecedence(choices.match) if choices.match else None
        namesakes = NamesakeAnswer(choices.namesakes) if choices.namesakes else None
        matches = RunnerMatcher(on_record, lines).settle(precedence, namesakes)
        for line, ambiguity in matches.ambiguities_by_line.items():
            report.refuse(line, ambiguity)

        # Put back what was taken out, lest it count as evidence of who a line is.
        for line, category in categories.items():
            lines[line]["category"] = category
        for line in surnames.keys() & lines.keys():
            lines[line]["surname"] = surnames[line]
        for line, extra in extras.items():
            lines[line]["extra"] = extra
        _take_out_repeats(matches, lines, report)

        # Make the new and the changed runners, and check them against all the others.
        builder = RunnerBuilder(work, race, lines, numbers_in_file, report, precedence)
        to_save = builder.new_and_changed(matches.runners_by_line)
        note_changed_details(matches.runners_by_line, to_save, report)
        note_possible_duplicates(to_save, lines, on_record, report)
        note_cancelled_on_record(cancelled, on_record, matches.runners_by_line.values(), report)
        _refuse_taken_numbers(to_save, on_record, report)

        note_contradicted_categories(categories, to_save, race, report)
        new_runners = (runner for runner in to_save.values() if runner.stamp is None)
        note_events_entered(new_runners, race, report)
        note_loose_categories(to_save, race, report)
        report.raise_if_faulty()
        work.entries.save_all(list(to_save.values()), progress_between(progress, 0.4, 1))


def _turn_years_into_ages(lines: ParsedLines, race: Race, report: ImportReport) -> None:
    """Give a line that has only a year of birth the age that is reached in the race's year."""
    if "birth_year" not in report.fields_in_file and "birth_date" not in report.fields_in_file:
        return
    count = 0
    for given in lines.values():
        year = given.pop("birth_year", None)
        if type(given.get("birth_date")) is int:
            year = given.pop("birth_date")
        if year and "age" not in given and "birth_date" not in given:
            given["age"] = race.date.year - year
            count += 1
    if count:
        report.notices.append(
            f"{counted(count, 'runner has', 'runners have')} only a year of birth, and so the age "
            f"reached in {race.date.year}. Those whose birthday is later are a year younger."
        )


def _unguessable_surnames(lines: ParsedLines) -> dict[int, str]:
    """Give by line each surname that has a column of its own, in a name of over two words."""
    return {
        line: given["last_name"]
        for line, given in lines.items()
        if "last_name" in given
        and (" " in given["last_name"] or " " in given.get("first_name", ""))
    }


def _take_out_repeats(matches: RunnerMatches, lines: ParsedLines, report: ImportReport) -> None:
    """Leave out each line that enters a runner again, unless it may be a relative's."""
    own_lines = {runner.identity: line for line, runner in matches.runners_by_line.items()}
    for line, runner in matches.repeats_by_line.items():
        own_line = own_lines[runner.identity]
        repeat, own = lines.pop(line), lines[own_line]
        categories = {given["category"].name for given in (repeat, own) if "category" in given}
        if len(categories) > 1 and "birth_date" not in repeat:
            cause = f"Lines {own_line} and {line} could both be {runner}, but differ in category."
            remedy = "If they are two people, give each a number. Otherwise remove one line."
            for doubtful_line in (own_line, line):
                report.refuse(doubtful_line, ClubroomError(cause, remedy))
        else:
            report.leave_out(line, f"a duplicate of {runner}, who is on another line")


def _look_up_charities(lines: ParsedLines, directory: CharityDirectory) -> None:
    """Replace each charity's name by the charity, which is created if it is new."""
    charity_named = cache(directory.find_or_create)
    for given in lines.values():
        if "charity" in given:
            given["charity"] = charity_named(given["charity"])


def _refuse_taken_numbers(
    to_save: Mapping[int, Runner], on_record: Sequence[Runner], report: ImportReport
) -> None:
    """Refuse each line whose number belongs to a runner whom the file leaves unchanged.

    That can happen when lines are matched by person, and not by number.
    """
    changed = {runner.identity for runner in to_save.values() if runner.stamp}
    holders = {runner.number: runner for runner in on_record if runner.identity not in changed}
    if not holders:
        return
    lines_by_number = {runner.number: line for line, runner in to_save.items()}
    before_by_identity = {runner.identity: runner for runner in on_record}
    blocked = [runner for runner in holders.values() if runner.number in lines_by_number]
    while blocked:
        holder = blocked.pop()
        line = lines_by_number.pop(holder.number)
        cause = f"Number {holder.number} is taken by {holder.name}."
        report.refuse(line, ClubroomError(cause, "Give one of the two another number."))
        # This line's runner then keeps their old number, which may block another line.
        stays = before_by_identity.get(to_save[line].identity) if to_save[line].stamp else None
        if stays and stays.number in lines_by_number:
            blocked.append(stays)
