"""The import commands."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_json, show_rows
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import listed, quoted
from clubroom.race.cli.wiring import Wiring, sheet_at
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.fundraising.importing import SponsorImport
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.importer import Importer
from clubroom.race.controller.imports.layout import position_of
from clubroom.race.controller.imports.report import FaultyFileError, ImportReport
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.controller.volunteers.importing import VolunteerImport
from clubroom.race.views.imports.choice_prompts import DOUBTS

_OPEN_CHOICES = {
    "columns": '--column "HEADING=FIELD"',
    "sheet": "--sheet NAME",
    "encoding": "--encoding NAME",
}


def _command_for(kind: ImportType) -> click.Command:
    @click.command(kind.name, help=f"Import {kind.name} from a CSV, TSV, XLSX, XLS or ODS file.")
    @click.argument("file", type=click.Path(path_type=Path))
    @click.option(
        "--column",
        "remapped",
        multiple=True,
        metavar="HEADING=FIELD",
        help=f"Read a column as one of {', '.join(kind.headings())}. With no field, ignore it.",
    )
    @click.option("--sheet", metavar="NAME", help="Which sheet of a workbook.")
    @click.option("--encoding", metavar="NAME", help="Such as utf-8 or cp1250.")
    @format_option
    @click.pass_obj
    def command(
        wiring: Wiring, /, file: Path, remapped: Sequence[str], output_format: str, **settled: Any
    ) -> None:
        importer = wiring.desk.importer(kind, sheet_at(file))
        try:
            choices = ImportChoices(**settled)
            report = importer.run(
                choices._replace(columns=tuple(_remap(importer, choices, remapped)))
            )
        except FaultyFileError as error:
            faults = (
                f"Line {each.line}: {each.message}{_how(each.choices)}" for each in error.faults
            )
            warn("\n".join([*error.columns, *faults]))
            raise
        except AmbiguousInputError as doubt:
            raise ClubroomError(str(doubt), _how([doubt.choice]).strip()) from doubt
        _show(report, output_format)

    for name in kind.choices:
        answers = click.Choice(list(DOUBTS[name].answers))
        command.params.append(click.Option([_option(name)], type=answers, help=DOUBTS[name].advice))
    return command


def _option(choice: str) -> str:
    return f"--{choice.replace('_', '-')}"


def _how(choices: Sequence[str]) -> str:
    ways = [
        _OPEN_CHOICES.get(each) or f"{_option(each)} {'|'.join(DOUBTS[each].answers)}"
        for each in dict.fromkeys(choices)
    ]
    return f" Or settle it with {listed(ways)}." if ways else ""


def _remap(
    importer: Importer, choices: ImportChoices, pairs: Sequence[str]
) -> Iterator[tuple[int, str]]:
    headings = importer.preview(choices).sheet.headings if pairs else ()
    for pair in pairs:
        column, has_sign, field = pair.rpartition("=")
        field = field.strip().replace("-", "_").replace(" ", "_")
        if not has_sign or field not in ("", *importer.kind.headings()):
            fields = listed(list(importer.kind.headings()), "or")
            raise click.BadParameter(f"{quoted(pair)} must be a heading, =, and {fields}.")
        yield position_of(column.strip(), headings), field


def _show(report: ImportReport, output_format: str) -> None:
    warn("\n".join([*report.columns, *report.notices]))
    counts = {"added": report.added, "changed": report.changed, "unchanged": report.unchanged}
    if output_format == "table":
        say(report.summary)
    elif output_format == "json":
        show_json(counts | {"used": list(report.used), "ignored": report.ignored})
    else:
        show_rows(list(counts), [counts], output_format, "")


import_command = click.Group(
    "import",
    [_command_for(each()) for each in (RunnerImport, TimeImport, SponsorImport, VolunteerImport)],
    help="Import runners, times, sponsors or volunteers: all of a file, or nothing.",
)
