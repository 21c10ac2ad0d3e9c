"""Making a race, and changing its particulars."""

from operator import attrgetter
from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, start_printing
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_one
from clubroom.common.domain.columns import Column
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.settings import PRINT_SETTINGS_FIELDS, RACE_FIELDS, read_race
from clubroom.race.model.race import Race
from clubroom.race.views.wording import race_and_date


@click.command()
@options_for(RACE_FIELDS, is_new=True)
@click.pass_obj
def init(wiring: Wiring, /, **options: str | None) -> None:
    """Make a new race.

    The bands are each band's youngest age, such as 18,40,50. End them with ... to go on by the
    last step.
    """
    race = read_race(form_data_from(options))
    wiring.opener.create(wiring.location, race)
    warn(f"Made {race_and_date(race)}, in {wiring.desk.location}.")


@click.command()
@click.pass_obj
def sample(wiring: Wiring) -> None:
    """Make a race of invented people, to try things on."""
    wiring.desk.create_sample()
    warn(f"Made a sample race in {wiring.desk.location}.")


@click.command()
@format_option
@click.pass_obj
def show(wiring: Wiring, output_format: str) -> None:
    """Show the race's name, date and age rules."""
    columns: list[Column[Race]] = [Column(f.name, f.label, attrgetter(f.name)) for f in RACE_FIELDS]
    show_one(columns, wiring.desk.settings.race(), output_format)


@click.command("set")
@options_for((*RACE_FIELDS, *PRINT_SETTINGS_FIELDS))
@click.option("--logo", metavar="FILE", help='A picture for the certificates, or "" for none.')
@click.pass_obj
def set_command(wiring: Wiring, /, logo: str | None, **options: str | None) -> None:
    """Change the race's particulars, wording or logo."""
    typed = form_data_from(options)
    if not typed and logo is None:
        raise click.UsageError("Give an option to change.")
    picture = None if logo is None else _picture(Path(logo)) if logo else b""
    for warning in wiring.desk.settings.correct(typed, logo=picture):
        warn(warning)


def _picture(path: Path) -> bytes:
    start_printing()
    from clubroom.race.views.results.logo import logo_from

    return logo_from(path)
