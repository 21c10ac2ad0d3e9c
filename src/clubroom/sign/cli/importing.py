"""The command that imports a client book."""

from pathlib import Path
from typing import Any

import click

from clubroom.common.cli.importing import import_parameters, run_import
from clubroom.common.files.spreadsheets.sheet_file import sheet_at
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.controller.client_import.importer import CLIENTS


@click.group("import")
def import_group() -> None:
    """Import clients: all of a file, or nothing."""


@import_group.command("clients")
@import_parameters(CLIENTS)
@click.pass_obj
def import_clients(wiring: Wiring, /, file: Path, **options: Any) -> None:
    """Import clients from a CSV, TSV, XLSX, XLS or ODS file.

    It needs an ID and a name, and may have an address, a phone and credit in whole units. The
    credit is brought forward, and is no sale.
    """
    run_import(wiring.shop.client_importer(sheet_at(file)), **options)
