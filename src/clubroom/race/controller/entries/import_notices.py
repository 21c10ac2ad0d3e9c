"""The doubts that an import of runners points out, and that stop nothing (R1)."""

from collections.abc import Iterable, Mapping, Sequence

from clubroom.common.domain.text import quoted, searchable
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.imports.lines import name_in
from clubroom.race.model.entries.identity_checks import contradicts
from clubroom.race.model.entries.runner import Runner


def note_doubtful_emails(lines: ParsedLines, report: ImportReport) -> None:
    for line, given in lines.items():
        if "email" in given and "@" not in given["email"]:
            report.note(line, f"{quoted(given['email'])} does not look like an email address.")


def note_possible_duplicates(
    to_save: Mapping[int, Runner],
    lines: ParsedLines,
    on_record: Sequence[Runner],
    report: ImportReport,
) -> None:
    """Point out each new runner who resembles one on record, or one earlier in the file.

    Namesakes to whom the file gives numbers of their own are plainly meant to be two people.
    """
    new_runners = {
        line: runner
        for line, runner in to_save.items()
        # With nobody on record, a numbered line is not compared, which keeps a first import quick.
        if runner.stamp is None and (on_record or "number" not in lines[line])
    }
    if not new_runners:
        return
    latest_by_name = {searchable(runner.name): runner for runner in on_record}
    for line, runner in new_runners.items():
        name = searchable(runner.name)
        namesake = latest_by_name.get(name)
        if namesake and runner.details.resembles(namesake.details):
            report.note(line, f"{runner} may be a duplicate of number {namesake.number}.")
        if "number" not in lines[line]:
            latest_by_name[name] = runner


def note_cancelled_on_record(
    cancelled: ParsedLines,
    on_record: Sequence[Runner],
    still_entered: Iterable[Runner],
    report: ImportReport,
) -> None:
    """Point out each runner whom the file now cancels. An import removes nobody."""
    if not cancelled:
        return
    numbers_still_entered = {runner.number for runner in still_entered}
    lines_by_name = {searchable(name_in(given)): line for line, given in cancelled.items()}
    for runner in on_record:
        line = lines_by_name.get(searchable(runner.name))
        is_only_cancelled = runner.number not in numbers_still_entered
        if line and is_only_cancelled and not contradicts(cancelled[line], runner):
            report.note(line, f"{runner} is still entered. Remove them under Runners.")
