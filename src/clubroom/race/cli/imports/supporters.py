"""The `import` commands that read sponsors and volunteers from spreadsheets."""

from typing import Any

import click

from clubroom.common.cli.importing import import_parameters
from clubroom.race.cli.imports.sheets import forget_option, import_sheet
from clubroom.race.cli.wiring import Wiring
from clubroom.race.controller.fundraising.importing import SponsorImport
from clubroom.race.controller.volunteers.importing import VolunteerImport


@click.command("sponsors")
@import_parameters(SponsorImport().subject)
@forget_option
@click.pass_obj
def import_sponsors(wiring: Wiring, /, **options: Any) -> None:
    """Import sponsors from a CSV, TSV, XLSX, XLS or ODS file."""
    import_sheet(wiring, SponsorImport(), **options)


@click.command("volunteers")
@import_parameters(VolunteerImport().subject)
@forget_option
@click.pass_obj
def import_volunteers(wiring: Wiring, /, **options: Any) -> None:
    """Import volunteers from a CSV, TSV, XLSX, XLS or ODS file."""
    import_sheet(wiring, VolunteerImport(), **options)
