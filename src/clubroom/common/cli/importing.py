"""The options and the output that every command which imports a spreadsheet has."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from clubroom.common.cli.commands import Function
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_json, show_rows
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError, UnknownValueError
from clubroom.common.domain.names import LONGEST_NAME
from clubroom.common.domain.text import listed, printable, quoted, shortened
from clubroom.common.files.spreadsheets.faulty_rows_file import check_faulty_path, save_faulty_rows
from clubroom.common.imports.choices import ImportChoices
from clubroom.common.imports.importer import AnyImporter
from clubroom.common.imports.layout import position_of
from clubroom.common.imports.report import FaultyFileError, FaultyLine, ImportReport
from clubroom.common.imports.subject import HEADINGS_PROMPT, ImportSubject

_MOST_ANSWERS_SHOWN = 6
# How to write the options that take any value. Those with fixed answers have a `ChoicePrompt`.
_FREE_TEXT_OPTIONS = {
    "columns": '--column "HEADING=FIELD"',
    "meanings": '--means "VALUE=MEANING"',
    "sheet": "--sheet NAME",
    "encoding": "--encoding NAME",
}


def import_parameters(subject: ImportSubject) -> Callable[[Function], Function]:
    """Make a decorator that gives a command the file and the options of one sort of import."""
    column_help = f"Read a column as one of {', '.join(subject.field_names)}."
    if subject.ways_to_keep:
        column_help += f" With {listed(subject.kept_names, 'or')}, keep it under its own heading."
    parameters = [
        click.argument("file", type=click.Path(path_type=Path)),
        click.option(
            "--column",
            "column_options",
            multiple=True,
            metavar="HEADING=FIELD",
            help=f"{column_help} With no field, ignore it. For HEADING, a number from 1 will do.",
        ),
        click.option(
            "--means",
            "meanings",
            multiple=True,
            metavar="VALUE=MEANING",
            callback=_read_meanings,
            help=f"Say what a value means, such as {subject.meaning_example}. "
            "With no meaning, it is a blank.",
        ),
        click.option("--skip-faulty", is_flag=True, help="Import the lines that have no fault."),
        click.option(
            "--save-faulty",
            "faulty_path",
            type=click.Path(path_type=Path),
            metavar="FILE.csv",
            help="Save the faulty lines, to mend and import later.",
        ),
        click.option("--sheet", metavar="NAME", help="Which sheet of a workbook."),
        click.option("--encoding", metavar="NAME", help="Such as utf-8 or cp1250."),
        format_option,
    ]
    for prompt in (HEADINGS_PROMPT, *subject.prompts):
        answers = click.Choice(list(prompt.answers))
        parameters.append(
            click.option(_option_name(prompt.choice), type=answers, help=prompt.advice)
        )

    def decorate(function: Function) -> Function:
        for add_parameter in reversed(parameters):  # Decorators apply from the bottom up.
            function = add_parameter(function)
        return function

    return decorate


def _read_meanings(
    _context: click.Context, _option: click.Parameter, options: Sequence[str]
) -> tuple[tuple[str, str], ...]:
    meanings = []
    for option in options:
        value, equals_sign, meaning = option.rpartition("=")
        if not (equals_sign and value.strip()):
            raise click.BadParameter(f"{quoted(option)} must be a value, =, and what it means.")
        meanings.append((printable(value.strip()), printable(meaning.strip())))
    return tuple(meanings)


def _option_name(choice: str) -> str:
    return f"--{choice.replace('_', '-')}"


def run_import(
    importer: AnyImporter,
    column_options: Sequence[str],
    faulty_path: Path | None,
    output_format: str,
    **choice_options: Any,
) -> ImportReport:
    """Import a file and show the report, or else say what is wrong and which options would help.

    It takes the options of `import_parameters`. `choice_options` are named after the fields of the
    importer's choices.
    """
    subject = importer.subject
    choices = replace(importer.no_choices, **choice_options)
    if faulty_path:
        check_faulty_path(faulty_path, importer.source)
    try:
        if column_options:
            choices = _with_columns(choices, column_options, importer)
        preview = importer.preview(choices) if faulty_path else None
        report = importer.run(choices)
    except FaultyFileError as error:
        faults = [_describe_fault(fault, subject) for fault in error.faults]
        warn("\n".join([*error.report.guesses, *error.report.columns, *faults]))
        if faulty_path and preview:
            warn(save_faulty_rows(faulty_path, importer.faulty_rows(preview, error.report)))
        if error.can_be_skipped:
            raise ClubroomError(str(error), "Or import the rest with --skip-faulty.") from error
        raise
    except AmbiguousInputError as error:
        advice = _how_to_settle([error.choice, error.or_choice], subject, conjunction="or")
        raise ClubroomError(str(error), advice) from error
    if report.questions and not report.skipped:
        report.notices.append(f"To say what a value means, add {_FREE_TEXT_OPTIONS['meanings']}.")
    _show_report(report, subject, output_format)
    if report.skipped and faulty_path and preview:
        warn(save_faulty_rows(faulty_path, importer.faulty_rows(preview, report)))
    elif report.skipped:
        warn("To have the skipped lines in a file to mend, add --save-faulty FILE.csv.")
    return report


def _with_columns(
    choices: ImportChoices, column_options: Sequence[str], importer: AnyImporter
) -> ImportChoices:
    """Add each `--column HEADING=FIELD` to the choices, finding its heading in the file."""
    sheet = importer.preview(choices).sheet
    names_a_heading = any(not each.rpartition("=")[0].strip().isdigit() for each in column_options)
    if names_a_heading and not sheet.has_headings and not choices.headings:
        choices = replace(choices, headings="yes")
        sheet = importer.preview(choices).sheet
    known_fields = [*importer.subject.field_names, *importer.subject.kept_names]
    columns = []
    for option in column_options:
        heading, equals_sign, field = option.rpartition("=")
        field = field.strip().replace("-", "_").replace(" ", "_")
        if not equals_sign or (field and field not in known_fields):
            fields = listed(known_fields, "or")
            raise click.BadParameter(f"{quoted(option)} must be a heading, =, and {fields}.")
        columns.append((position_of(heading.strip(), sheet.headings), field))
    return replace(choices, columns=tuple(columns))


def _how_to_settle(
    choices: Sequence[str],
    subject: ImportSubject,
    unknown: Sequence[UnknownValueError] = (),
    conjunction: str = "and",
) -> str:
    """Make the sentence that names the options which would settle these choices, if any do."""
    usages = []
    for choice in dict.fromkeys(choices):
        if choice == "meanings" and unknown:
            usages += [_means_option_for(each) for each in unknown]
        elif choice in _FREE_TEXT_OPTIONS:
            usages.append(_FREE_TEXT_OPTIONS[choice])
        elif prompt := subject.prompt_for(choice):
            usages.append(f"{_option_name(choice)} {'|'.join(prompt.answers)}")
    return f"Or settle it with {listed(usages, conjunction)}." if usages else ""


def _means_option_for(unknown: UnknownValueError) -> str:
    answers = "|".join(unknown.answers[:_MOST_ANSWERS_SHOWN]) or "MEANING"
    return printable(f'--means "{shortened(unknown.text, LONGEST_NAME)}={answers}"')


def _describe_fault(fault: FaultyLine, subject: ImportSubject) -> str:
    """Give a line's faults, and the options that would settle them."""
    text = f"Line {fault.line}: {fault.message}"
    if advice := _how_to_settle(fault.choices, subject, fault.unknown_values):
        text += f" {advice}"
    return text


def _show_report(report: ImportReport, subject: ImportSubject, output_format: str) -> None:
    skipped = [f"Skipped. {_describe_fault(fault, subject)}" for fault in report.skipped_faults]
    warn("\n".join([*report.columns, *report.notices, *skipped]))
    counts = {"added": report.added, "changed": report.changed, "unchanged": report.unchanged}
    if output_format == "table":
        say(report.summary)
    elif output_format == "json":
        columns = {"used": list(report.used), "ignored": report.ignored}
        lines = {"left_out": sorted(report.left_out), "skipped": sorted(report.skipped)}
        show_json(counts | columns | lines)
    else:
        show_rows(list(counts), [counts], output_format, "")
