"""The `import` commands, which read runners, times, sponsors or volunteers from a spreadsheet."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from clubroom.common.cli.commands import Function
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_json, show_rows
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import listed, quoted
from clubroom.common.speed_tricks import stop_collecting_garbage
from clubroom.race.cli.import_undo import undo_import
from clubroom.race.cli.wiring import Wiring, sheet_at
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.fundraising.importing import SponsorImport
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.importer import Importer
from clubroom.race.controller.imports.layout import WAYS_TO_KEEP, position_of
from clubroom.race.controller.imports.report import FaultyFileError, ImportReport
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.controller.volunteers.importing import VolunteerImport
from clubroom.race.views.imports.choice_prompts import CHOICE_PROMPTS

# How to write the options that take any value. Those with fixed answers are in `CHOICE_PROMPTS`.
_FREE_TEXT_OPTIONS = {
    "columns": '--column "HEADING=FIELD"',
    "sheet": "--sheet NAME",
    "encoding": "--encoding NAME",
}


def _import_parameters(import_type: ImportType) -> Callable[[Function], Function]:
    """Make a decorator that gives a command the file and the options of one type of import."""
    column_help = f"Read a column as one of {', '.join(import_type.headings())}."
    if import_type.keeps_columns:
        column_help += f" With {listed(WAYS_TO_KEEP, 'or')}, keep it under its own heading."
    parameters = [
        click.argument("file", type=click.Path(path_type=Path)),
        click.option(
            "--column",
            "column_options",
            multiple=True,
            metavar="HEADING=FIELD",
            help=f"{column_help} With no field, ignore it.",
        ),
        click.option("--sheet", metavar="NAME", help="Which sheet of a workbook."),
        click.option("--encoding", metavar="NAME", help="Such as utf-8 or cp1250."),
        format_option,
    ]
    for choice in import_type.choices:
        prompt = CHOICE_PROMPTS[choice]
        answers = click.Choice(list(prompt.answers))
        parameters.append(click.option(_option_name(choice), type=answers, help=prompt.advice))

    def decorate(function: Function) -> Function:
        for add_parameter in reversed(parameters):  # Decorators apply from the bottom up.
            function = add_parameter(function)
        return function

    return decorate


def _option_name(choice: str) -> str:
    return f"--{choice.replace('_', '-')}"


@click.group("import")
def import_group() -> None:
    """Import runners, times, sponsors or volunteers: all of a file, or nothing."""
    stop_collecting_garbage()


import_group.add_command(undo_import)


@import_group.command("runners")
@_import_parameters(RunnerImport())
@click.option("--event", metavar="NAME", help="The event of runners whose lines name none.")
@click.option("--keep-rest", is_flag=True, help="Keep every column that is not recognised.")
@click.pass_obj
def import_runners(wiring: Wiring, /, **options: Any) -> None:
    """Import runners from a CSV, TSV, XLSX, XLS or ODS file."""
    _run_import(wiring, RunnerImport(), **options)


@import_group.command("times")
@_import_parameters(TimeImport())
@click.pass_obj
def import_times(wiring: Wiring, /, **options: Any) -> None:
    """Import times from a CSV, TSV, XLSX, XLS or ODS file."""
    _run_import(wiring, TimeImport(), **options)


@import_group.command("sponsors")
@_import_parameters(SponsorImport())
@click.pass_obj
def import_sponsors(wiring: Wiring, /, **options: Any) -> None:
    """Import sponsors from a CSV, TSV, XLSX, XLS or ODS file."""
    _run_import(wiring, SponsorImport(), **options)


@import_group.command("volunteers")
@_import_parameters(VolunteerImport())
@click.pass_obj
def import_volunteers(wiring: Wiring, /, **options: Any) -> None:
    """Import volunteers from a CSV, TSV, XLSX, XLS or ODS file."""
    _run_import(wiring, VolunteerImport(), **options)


def _run_import(
    wiring: Wiring,
    import_type: ImportType,
    file: Path,
    column_options: Sequence[str],
    output_format: str,
    **choice_options: Any,
) -> None:
    """Import a file and show the report, or else say what is wrong and which options would help.

    `choice_options` are named after the fields of `ImportChoices`.
    """
    importer = wiring.desk.importer(import_type, sheet_at(file))
    choices = ImportChoices(**choice_options)
    try:
        if column_options:
            choices = _with_columns(choices, column_options, importer)
        report = importer.run(choices)
    except FaultyFileError as error:
        _show_faults(error)
        raise
    except AmbiguousInputError as error:
        raise ClubroomError(str(error), _how_to_settle([error.choice])) from error
    if import_type.keeps_columns and report.ignored and not choices.keep_rest:
        report.notices.append(
            'To keep an ignored column, add --column "HEADING=extra" or --keep-rest.'
        )
    _show_report(report, output_format)


def _with_columns(
    choices: ImportChoices, column_options: Sequence[str], importer: Importer
) -> ImportChoices:
    """Add each `--column HEADING=FIELD` to the choices, finding its heading in the file."""
    headings = importer.preview(choices).sheet.headings
    known_fields = list(importer.kind.headings())
    if importer.kind.keeps_columns:
        known_fields += WAYS_TO_KEEP
    columns = []
    for option in column_options:
        heading, equals_sign, field = option.rpartition("=")
        field = field.strip().replace("-", "_").replace(" ", "_")
        if not equals_sign or (field and field not in known_fields):
            fields = listed(known_fields, "or")
            raise click.BadParameter(f"{quoted(option)} must be a heading, =, and {fields}.")
        columns.append((position_of(heading.strip(), headings), field))
    return choices._replace(columns=tuple(columns))


def _how_to_settle(choices: Sequence[str]) -> str:
    """Make the sentence that names the options which would settle these choices."""
    usages = []
    for choice in dict.fromkeys(choices):
        if choice in _FREE_TEXT_OPTIONS:
            usages.append(_FREE_TEXT_OPTIONS[choice])
        else:
            usages.append(f"{_option_name(choice)} {'|'.join(CHOICE_PROMPTS[choice].answers)}")
    return f"Or settle it with {listed(usages)}."


def _show_faults(error: FaultyFileError) -> None:
    lines = list(error.columns)
    for fault in error.faults:
        line = f"Line {fault.line}: {fault.message}"
        if fault.choices:
            line += f" {_how_to_settle(fault.choices)}"
        lines.append(line)
    warn("\n".join(lines))


def _show_report(report: ImportReport, output_format: str) -> None:
    warn("\n".join([*report.columns, *report.notices]))
    counts = {"added": report.added, "changed": report.changed, "unchanged": report.unchanged}
    if output_format == "table":
        say(report.summary)
    elif output_format == "json":
        show_json(counts | {"used": list(report.used), "ignored": report.ignored})
    else:
        show_rows(list(counts), [counts], output_format, "")
