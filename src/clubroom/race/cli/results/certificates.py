"""The command for certificates."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from clubroom.common.cli.commands import output_option, save_document, start_printing
from clubroom.common.cli.console import warn
from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError
from clubroom.race.cli.wiring import Wiring
from clubroom.race.model.print_settings import PaperSize


@click.command("certificates")
@output_option("a PDF", required=True)
@click.option("--number", "numbers", multiple=True, help="Only this runner's. May be repeated.")
@click.option("--volunteer", "volunteers", multiple=True, help="Only this volunteer's. Likewise.")
@click.option("--paper", type=click.Choice(PaperSize, case_sensitive=False), help="For this once.")
@click.option("--skip-unprintable", is_flag=True, help="Leave out names that no font can print.")
@click.pass_obj
def certificates_command(
    wiring: Wiring,
    output: Path,
    numbers: Sequence[str],
    volunteers: Sequence[str],
    paper: PaperSize | None,
    skip_unprintable: bool,
) -> None:
    """Print a certificate for each runner and volunteer."""
    desk = wiring.desk
    named: list[Entity] = [
        *map(desk.registration.find, numbers),
        *map(desk.volunteering.find, volunteers),
    ]
    chosen = [
        each
        for each in desk.certificates()
        if (any(map(each.holder.is_same, named)) if named else each.is_in_batch)
    ]
    if not chosen:
        raise ClubroomError("Nobody has earned a certificate yet.", "Enter runners or volunteers.")
    start_printing()
    from clubroom.race.views.results.certificates import Certificates

    print_settings = desk.settings.print_settings()
    print_settings = replace(print_settings, paper=paper or print_settings.paper)
    document, problem = Certificates(desk.settings.race(), print_settings, chosen).split_by_fonts()
    if problem and not skip_unprintable:
        raise ClubroomError(str(problem), "Or print the others with --skip-unprintable.")
    save_document(document, output)
    if problem:
        warn(f"Left out: {problem}")
