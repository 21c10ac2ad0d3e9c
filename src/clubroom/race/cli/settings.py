"""The commands that make a race and keep its settings: `init`, `sample`, `show` and `set`."""

from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, start_printing
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_one
from clubroom.common.domain.columns import text_column
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.settings import PRINT_SETTINGS_FIELDS, RACE_FIELDS, read_race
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
    columns = [text_column(field.name, field.label) for field in RACE_FIELDS]
    show_one(columns, wiring.desk.settings.race(), output_format)


@click.command("set")
@options_for((*RACE_FIELDS, *PRINT_SETTINGS_FIELDS))
@click.option("--logo", metavar="FILE", help='A picture for the certificates, or "" for none.')
@click.pass_obj
def change_settings(wiring: Wiring, /, logo: str | None, **options: str | None) -> None:
    """Change the race's particulars, wording or logo."""
    typed = form_data_from(options)
    if not typed and logo is None:
        raise click.UsageError("Give an option to change.")
    for warning in wiring.desk.settings.correct(typed, logo=_read_logo(logo)):
        warn(warning)


def _read_logo(file_name: str | None) -> bytes | None:
    """Read what `--logo` names. None leaves the logo as it is, and no bytes at all remove it."""
    if file_name is None:
        return None
    if not file_name:
        return b""
    start_printing()
    from clubroom.race.views.results.logo import logo_from  # It loads Qt.

    return logo_from(Path(file_name))
