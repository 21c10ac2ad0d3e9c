"""The `certificates` command, which prints the runners' and volunteers' certificates (R9)."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from clubroom.common.cli.commands import output_option
from clubroom.common.cli.console import warn
from clubroom.common.cli.printing import save_document, start_printing
from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError
from clubroom.race.cli.wiring import Wiring
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.print_settings import PaperSize
from clubroom.race.model.results.certificate import Certificate


@click.command("certificates")
@output_option("one PDF")
@click.option(
    "--folder",
    type=click.Path(path_type=Path),
    help="Or save a PDF for each person here, with a list for a mail merge.",
)
@click.option("--number", "numbers", multiple=True, help="Only this runner's. May be repeated.")
@click.option("--volunteer", "volunteers", multiple=True, help="Only this volunteer's. Likewise.")
@click.option("--paper", type=click.Choice(PaperSize, case_sensitive=False), help="For this once.")
@click.option("--skip-unprintable", is_flag=True, help="Leave out names that no font can print.")
@click.pass_obj
def print_certificates(
    wiring: Wiring,
    output: Path | None,
    folder: Path | None,
    numbers: Sequence[str],
    volunteers: Sequence[str],
    paper: PaperSize | None,
    skip_unprintable: bool,
) -> None:
    """Print a certificate for each runner and volunteer."""
    if bool(output) == bool(folder):
        raise click.UsageError("Give either --output FILE.pdf or --folder FOLDER.")
    desk = wiring.desk
    chosen = _choose_certificates(wiring, numbers, volunteers)
    if not chosen:
        raise ClubroomError("Nobody has earned a certificate yet.", "Enter runners or volunteers.")
    start_printing()
    # These load Qt.
    from clubroom.race.views.results.certificates.document import Certificates
    from clubroom.race.views.results.certificates.files import save_certificate_files

    print_settings = desk.settings.print_settings()
    if paper:
        print_settings = replace(print_settings, paper=paper)
    checked = Certificates(desk.settings.race(), print_settings, chosen).split_by_fonts()
    if checked.problem and not skip_unprintable:
        raise ClubroomError(str(checked.problem), "Or print the others with --skip-unprintable.")
    if output:
        save_document(checked.document, output)
    elif folder:
        saved = save_certificate_files(checked.document, folder)
        for message in (saved.news, *saved.warnings):
            warn(message)
    if checked.problem:
        warn(f"Left out: {checked.problem}")


def _choose_certificates(
    wiring: Wiring, numbers: Sequence[str], volunteers: Sequence[str]
) -> list[Certificate]:
    """Find the certificates of the people who are named, or the whole batch if nobody is."""
    desk = wiring.desk
    holders: list[Entity] = [desk.registration.find(read_number(number)) for number in numbers]
    holders += [desk.volunteering.find(name_or_email) for name_or_email in volunteers]
    everyones = desk.certificates()
    wiring.warn_of(everyones.notices)
    if not holders:
        return everyones.batch
    return [each for each in everyones.certificates if any(map(each.holder.is_same, holders))]
