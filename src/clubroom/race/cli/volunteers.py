"""The commands for volunteers, their types and their shifts."""

from pathlib import Path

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
from clubroom.race.forms.volunteers import SHIFT_FIELDS, VOLUNTEER_FIELDS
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
    shown = volunteer_columns(lambda: rota)
    show_list(shown, rota.volunteers, output_format, "There are no volunteers yet.")


@volunteer_group.command("add")
@options_for(VOLUNTEER_FIELDS, is_new=True)
@click.pass_obj
def add_volunteer(wiring: Wiring, /, **options: str | None) -> None:
    """Enter a volunteer. Put ; between roles."""
    wiring.desk.volunteering.save_volunteer(form_data_from(options))


@volunteer_group.command("remove")
@click.argument("who", metavar="VOLUNTEER")
@click.pass_obj
def remove_volunteer(wiring: Wiring, who: str) -> None:
    """Remove a volunteer, from their shifts too."""
    wiring.desk.volunteering.remove(wiring.desk.volunteering.find(who))


@volunteer_group.command("schedule")
@click.argument("who", metavar="[VOLUNTEER]", required=False)
@output_option("a PDF, with a page for each volunteer")
@format_option
@click.pass_obj
def schedule(wiring: Wiring, who: str | None, output: Path | None, output_format: str) -> None:
    """Show one volunteer's shifts, or print anyone's or everyone's."""
    if not (who or output):
        raise click.UsageError("Name a volunteer, or give --output for everyone's.")
    rota = wiring.desk.volunteering.rota()
    volunteers = [wiring.desk.volunteering.find(who)] if who else rota.working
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
    wiring.desk.volunteering.save_type({"name": name})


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
    wiring.desk.volunteering.save_shift(form_data_from(options))


def _naming_a_shift(function: Function) -> Function:
    for option in (
        click.option("--type", "type_name", help="Its type, if two start together."),
        click.option("--day"),
        click.option("--start", "time", required=True),
        click.option("--place", required=True),
    ):
        function = option(function)
    return function


@shift_group.command("assign")
@click.argument("who", metavar="VOLUNTEER")
@_naming_a_shift
@click.pass_obj
def assign(wiring: Wiring, /, who: str, **which: str) -> None:
    """Put a volunteer on a shift."""
    wiring.desk.volunteering.assign(_shift(wiring, **which), wiring.desk.volunteering.find(who))


@shift_group.command("release")
@click.argument("who", metavar="VOLUNTEER")
@_naming_a_shift
@click.pass_obj
def release(wiring: Wiring, /, who: str, **which: str) -> None:
    """Take a volunteer off a shift."""
    wiring.desk.volunteering.release(_shift(wiring, **which), wiring.desk.volunteering.find(who))


@shift_group.command("remove")
@_naming_a_shift
@click.pass_obj
def remove_shift(wiring: Wiring, /, **which: str) -> None:
    """Remove a shift."""
    wiring.desk.volunteering.remove(_shift(wiring, **which))


@shift_group.command("at")
@click.argument("time")
@click.option("--day")
@format_option
@click.pass_obj
def on_duty(wiring: Wiring, /, output_format: str, **when: str | None) -> None:
    """List who is where at a time of day."""
    volunteering = wiring.desk.volunteering
    duties = volunteering.rota().on_duty(volunteering.moment(form_data_from(when)))
    show_list(DUTY_COLUMNS, duties, output_format, "Nobody is on duty then.")


@shift_group.command("sign-in")
@output_option("a PDF", required=True)
@click.pass_obj
def sign_in(wiring: Wiring, output: Path) -> None:
    """Print a sign-in sheet for each place."""
    save_document(
        wiring.volunteer_reports().sign_in_sheets(wiring.desk.volunteering.rota()), output
    )


def _shift(wiring: Wiring, /, place: str, type_name: str | None, **when: str | None) -> Shift:
    volunteering = wiring.desk.volunteering
    return volunteering.find_shift(place, volunteering.moment(form_data_from(when)), type_name)
