"""The `import` commands that read runners, times and chips from spreadsheets."""

from pathlib import Path
from typing import Any

import click

from clubroom.common.cli.console import warn
from clubroom.common.cli.importing import import_parameters, run_import
from clubroom.race.cli.wiring import Wiring, sheet_at
from clubroom.race.controller.chips.importing import ChipImport
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.timing.importing import TimeImport

forget_option = click.option(
    "--forget", is_flag=True, help="Import without the remembered --column and --means."
)


@click.command("runners")
@import_parameters(RunnerImport().subject)
@forget_option
@click.option("--event", metavar="NAME", help="The event of runners whose lines name none.")
@click.option("--keep-rest", is_flag=True, help="Keep every column that is not recognised.")
@click.pass_obj
def import_runners(wiring: Wiring, /, **options: Any) -> None:
    """Import runners from a CSV, TSV, XLSX, XLS or ODS file."""
    import_sheet(wiring, RunnerImport(), **options)


@click.command("times")
@import_parameters(TimeImport().subject)
@forget_option
@click.pass_obj
def import_times(wiring: Wiring, /, **options: Any) -> None:
    """Import times from a CSV, TSV, XLSX, XLS or ODS file.

    A column that is headed with a checkpoint's name holds the splits. For one that is not, the
    field is split_ and the name, in small letters without spaces, such as split_oldmill.
    """
    import_sheet(wiring, TimeImport(), **options)


@click.command("chips")
@import_parameters(ChipImport().subject)
@forget_option
@click.pass_obj
def import_chips(wiring: Wiring, /, **options: Any) -> None:
    """Import which chips belong to which number, from a CSV, TSV, XLSX, XLS or ODS file."""
    import_sheet(wiring, ChipImport(wiring.desk.chip_allocation.numbers_worn), **options)


def import_sheet(wiring: Wiring, import_type: ImportType, file: Path, **options: Any) -> None:
    """Import a spreadsheet with a command's options, and print the report."""
    report = run_import(wiring.desk.importer(import_type, sheet_at(file)), **options)
    if import_type.keeps_columns and report.ignored and not options["keep_rest"]:
        warn('To keep an ignored column, add --column "HEADING=extra" or --keep-rest.')
