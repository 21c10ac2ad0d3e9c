"""The commands for volunteers and their work: `volunteer`, `type` and `shift`."""

from datetime import datetime
from pathlib import Path
from typing import Any

import click

from clubroom.common.cli.commands import (
    Function,
    form_data_from,
    options_for,
    output_option,
    save_document,
)
from clubroom.common.cli.listing import format_option, show_list
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.volunteers import (
    SHIFT_FIELDS,
    VOLUNTEER_FIELDS,
    read_moment,
    read_shift,
    read_volunteer,
    read_volunteer_type,
)
from clubroom.race.model.volunteers.volunteer import Shift
from clubroom.race.views.volunteers.columns import (
    DUTY_COLUMNS,
    SHIFT_COLUMNS,
    type_columns,
    volunteer_columns,
)


@click.group("volunteer")
def volunteer_group() -> None:
    """List, enter or remove volunteers, and show their schedules.

    VOLUNTEER is a name or an email address.
    """


@volunteer_group.command("list")
@format_option
@click.pass_obj
def list_volunteers(wiring: Wiring, output_format: str) -> None:
    """List the volunteers."""
    rota = wiring.desk.volunteering.rota()
    columns = volunteer_columns(lambda: rota)
    show_list(columns, rota.volunteers, output_format, "There are no volunteers yet.")


@volunteer_group.command("add")
@options_for(VOLUNTEER_FIELDS, is_new=True)
@click.pass_obj
def add_volunteer(wiring: Wiring, /, **options: str | None) -> None:
    """Enter a volunteer. Put ; between roles."""
    wiring.desk.volunteering.save_volunteer(read_volunteer(form_data_from(options)))


@volunteer_group.command("remove")
@click.argument("name_or_email", metavar="VOLUNTEER")
@click.pass_obj
def remove_volunteer(wiring: Wiring, name_or_email: str) -> None:
    """Remove a volunteer, from their shifts too."""
    volunteering = wiring.desk.volunteering
    volunteering.remove(volunteering.find(name_or_email))


@volunteer_group.command("schedule")
@click.argument("name_or_email", metavar="[VOLUNTEER]", required=False)
@output_option("a PDF, with a page for each volunteer")
@format_option
@click.pass_obj
def show_schedule(
    wiring: Wiring, name_or_email: str | None, output: Path | None, output_format: str
) -> None:
    """Show one volunteer's shifts, or print anyone's or everyone's."""
    if not (name_or_email or output):
        raise click.UsageError("Name a volunteer, or give --output for everyone's.")
    rota = wiring.desk.volunteering.rota()
    volunteers = [wiring.desk.volunteering.find(name_or_email)] if name_or_email else rota.working
    if output:
        save_document(wiring.volunteer_reports().schedules(rota, volunteers), output)
    else:
        show_list(SHIFT_COLUMNS, rota.schedule_of(volunteers[0]), output_format, "No shifts yet.")


@click.group("type")
def type_group() -> None:
    """List or add volunteer types, such as marshalling."""


@type_group.command("list")
@format_option
@click.pass_obj
def list_types(wiring: Wiring, output_format: str) -> None:
    """List the types, with how many people each still needs."""
    rota = wiring.desk.volunteering.rota()
    show_list(type_columns(lambda: rota), rota.types, output_format, "There are no types yet.")


@type_group.command("add")
@click.argument("name")
@click.pass_obj
def add_type(wiring: Wiring, name: str) -> None:
    """Add a type."""
    wiring.desk.volunteering.save_type(read_volunteer_type({"name": name}))


@click.group("shift")
def shift_group() -> None:
    """List, plan and staff shifts, and see who is where.

    A shift is on race day unless --day is given.
    """


@shift_group.command("list")
@format_option
@click.pass_obj
def list_shifts(wiring: Wiring, output_format: str) -> None:
    """List the shifts, with their crews."""
    shifts = wiring.desk.volunteering.rota().shifts
    show_list(SHIFT_COLUMNS, shifts, output_format, "There are no shifts yet.")


@shift_group.command("add")
@options_for(SHIFT_FIELDS, is_new=True)
@click.pass_obj
def add_shift(wiring: Wiring, /, **options: str | None) -> None:
    """Add a shift, and its type if that is new."""
    shift = read_shift(form_data_from(options), wiring.desk.settings.race().date)
    wiring.desk.volunteering.save_shift(shift)


def _shift_options(function: Function) -> Function:
    """Give a command the options that pick out one shift, which it passes on to `_find_shift`."""
    options = [
        click.option("--place", required=True),
        click.option("--start", required=True),
        click.option("--day"),
        click.option("--type", "type_name", help="Its type, if two start together."),
    ]
    for add_option in reversed(options):  # Decorators apply from the bottom up.
        function = add_option(function)
    return function


@shift_group.command("assign")
@click.argument("name_or_email", metavar="VOLUNTEER")
@_shift_options
@click.pass_obj
def assign(wiring: Wiring, /, name_or_email: str, **shift_options: Any) -> None:
    """Put a volunteer on a shift."""
    volunteering = wiring.desk.volunteering
    volunteering.assign(_find_shift(wiring, **shift_options), volunteering.find(name_or_email))


@shift_group.command("release")
@click.argument("name_or_email", metavar="VOLUNTEER")
@_shift_options
@click.pass_obj
def release(wiring: Wiring, /, name_or_email: str, **shift_options: Any) -> None:
    """Take a volunteer off a shift."""
    volunteering = wiring.desk.volunteering
    volunteering.release(_find_shift(wiring, **shift_options), volunteering.find(name_or_email))


@shift_group.command("remove")
@_shift_options
@click.pass_obj
def remove_shift(wiring: Wiring, /, **shift_options: Any) -> None:
    """Remove a shift."""
    wiring.desk.volunteering.remove(_find_shift(wiring, **shift_options))


@shift_group.command("at")
@click.argument("time")
@click.option("--day")
@format_option
@click.pass_obj
def list_duties(wiring: Wiring, time: str, day: str | None, output_format: str) -> None:
    """List who is where at a time of day."""
    rota = wiring.desk.volunteering.rota()
    duties = rota.on_duty(_read_moment(wiring, time, day))
    show_list(DUTY_COLUMNS, duties, output_format, "Nobody is on duty then.")


@shift_group.command("sign-in")
@output_option("a PDF", required=True)
@click.pass_obj
def print_sign_in_sheets(wiring: Wiring, output: Path) -> None:
    """Print a sign-in sheet for each place."""
    reports = wiring.volunteer_reports()
    save_document(reports.sign_in_sheets(wiring.desk.volunteering.rota()), output)


def _find_shift(
    wiring: Wiring, place: str, start: str, day: str | None, type_name: str | None
) -> Shift:
    return wiring.desk.volunteering.find_shift(place, _read_moment(wiring, start, day), type_name)


def _read_moment(wiring: Wiring, time: str, day: str | None) -> datetime:
    form = form_data_from({"time": time, "day": day})
    return read_moment(form, wiring.desk.settings.race().date)
