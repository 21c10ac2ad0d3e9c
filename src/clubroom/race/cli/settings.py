"""The commands that make a race and keep its settings: `init`, `sample`, `show` and `set`."""

from dataclasses import replace
from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_one
from clubroom.common.cli.printing import start_printing
from clubroom.common.domain.columns import text_column
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.settings import (
    PRINT_SETTINGS_FIELDS,
    RACE_FIELDS,
    read_corrected_race,
    read_print_settings,
    read_race,
)
from clubroom.race.model.events.event import Event
from clubroom.race.views.wording import race_and_date


@click.command()
@options_for(RACE_FIELDS, is_new=True)
@click.pass_obj
def init(wiring: Wiring, /, **options: str | None) -> None:
    """Make a new race.

    The bands are each band's youngest age, such as 18,40,50. End them with ... to go on by the
    last step. Or give UK, US, or names such as SEN,MV40,FV35. The distance is marathon, half, or
    such as 10k, 5mi or 800m. Whatever it is, the event is named Marathon unless you name it.
    """
    race = read_race({"event": Event().name} | form_data_from(options))
    wiring.opener.create(wiring.location, race)
    warn(f"Made {race_and_date(race)}, in {wiring.desk.location}.")
    event = race.first_event
    if options["event"] is None and event.distance != Event().distance:
        warn(
            f"Its event is named {event}, though the distance is {event.distance}. "
            "To rename it, use “set --event NAME”."
        )


@click.command()
@click.option("--events", is_flag=True, help="A marathon, a half and a fun run, not yet started.")
@click.pass_obj
def sample(wiring: Wiring, events: bool) -> None:
    """Make a race of invented people, to try things on."""
    if events:
        wiring.desk.create_sample_morning()
    else:
        wiring.desk.create_sample()
    warn(f"Made a sample race in {wiring.desk.location}.")


@click.command()
@format_option
@click.pass_obj
def show(wiring: Wiring, output_format: str) -> None:
    """Show the race's name and date, and its first event's rules."""
    columns = [
        text_column("name", "Name of the race"),
        text_column("date", "Date"),
        text_column("bands", "Age bands", "first_event.categories"),
        text_column("minimum_age", "Minimum age", "first_event.minimum_age"),
        text_column("distance", "Distance", "first_event.distance"),
        text_column("placed_by", "Placed by", "first_event.placed_by"),
    ]
    show_one(columns, wiring.desk.settings.race(), output_format)


@click.command("set")
@options_for((*RACE_FIELDS, *PRINT_SETTINGS_FIELDS))
@click.option("--logo", metavar="FILE", help='A picture for the certificates, or "" for none.')
@click.pass_obj
def change_settings(wiring: Wiring, /, logo: str | None, **options: str | None) -> None:
    """Change the race's particulars, wording or logo."""
    form = form_data_from(options)
    if not form and logo is None:
        raise click.UsageError("Give an option to change.")
    settings = wiring.desk.settings
    current_race, current_print_settings = settings.race(), settings.print_settings()
    print_settings = read_print_settings(form, current_print_settings)
    if logo is not None:
        print_settings = replace(print_settings, logo=_read_logo(logo))
    has_race_options = any(field.name in form for field in RACE_FIELDS)
    warnings = settings.correct(
        race=read_corrected_race(form, current_race) if has_race_options else None,
        print_settings=print_settings if print_settings != current_print_settings else None,
    )
    for warning in warnings:
        warn(warning)


def _read_logo(file_name: str) -> bytes | None:
    """Read the picture that `--logo` names. An empty name stands for no logo."""
    if not file_name:
        return None
    start_printing()
    from clubroom.race.views.results.certificates.logo import logo_from  # It loads Qt.

    return logo_from(Path(file_name))
