"""The commands for volunteers and their work: `volunteer`, `type` and `shift`."""

from datetime import datetime
from pathlib import Path
from typing import Any

import click

from clubroom.common.cli.commands import Function, form_data_from, options_for, output_option
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.cli.printing import save_document
from clubroom.common.domain.text import counted
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.volunteers import (
    SHIFT_FIELDS,
    read_moment,
    read_shift,
    read_volunteer,
    read_volunteer_type,
    volunteer_fields,
    volunteer_form_data,
)
from clubroom.race.model.volunteers.volunteer import Shift
from clubroom.race.views.volunteers.calendar_files import (
    CALENDAR_SUFFIX,
    save_calendar,
    save_calendars,
)
from clubroom.race.views.volunteers.columns import (
    DUTY_COLUMNS,
    SHIFT_COLUMNS,
    type_columns,
    volunteer_columns,
)
from clubroom.race.views.volunteers.wording import hours_warnings, saved_news


@click.group("volunteer")
def volunteer_group() -> None:
    """List, enter, correct or remove volunteers, and show their schedules.

    VOLUNTEER is a name or an email address. Availability is written such as "8-12", "from 10" or
    "9am to 1pm; 17/04/2027 14:00-16:00", and is on race day unless it has a date.
    """


@volunteer_group.command("list")
@format_option
@click.pass_obj
def list_volunteers(wiring: Wiring, output_format: str) -> None:
    """List the volunteers."""
    rota = wiring.desk.volunteering.rota()
    race_day = wiring.desk.settings.race().date
    columns = volunteer_columns(lambda: rota, lambda: race_day)
    show_list(columns, rota.volunteers, output_format, "There are no volunteers yet.")


@volunteer_group.command("add")
@options_for(volunteer_fields(), is_new=True)
@click.pass_obj
def add_volunteer(wiring: Wiring, /, **options: str | None) -> None:
    """Enter a volunteer. Put ; between roles."""
    race_day = wiring.desk.settings.race().date
    saved = wiring.desk.volunteering.save_volunteer(
        read_volunteer(form_data_from(options), race_day)
    )
    if saved.availability.spells:
        warn(saved_news(saved, race_day))


@volunteer_group.command("edit")
@click.argument("name_or_email", metavar="VOLUNTEER")
@options_for(volunteer_fields())
@click.pass_obj
def edit_volunteer(wiring: Wiring, /, name_or_email: str, **options: str | None) -> None:
    """Correct a volunteer's details, roles or hours. An empty option clears one."""
    volunteering = wiring.desk.volunteering
    race_day = wiring.desk.settings.race().date
    seen = volunteering.find(name_or_email)
    form = volunteer_form_data(seen, race_day) | form_data_from(options)
    saved = volunteering.save_volunteer(read_volunteer(form, race_day), seen)
    warn(saved_news(saved, race_day))
    for warning in hours_warnings(saved, volunteering.rota().schedule_of(saved), race_day):
        warn(warning)


@volunteer_group.command("remove")
@click.argument("name_or_email", metavar="VOLUNTEER")
@click.pass_obj
def remove_volunteer(wiring: Wiring, name_or_email: str) -> None:
    """Remove a volunteer, from their shifts too."""
    volunteering = wiring.desk.volunteering
    volunteering.remove(volunteering.find(name_or_email))


@volunteer_group.command("schedule")
@click.argument("name_or_email", metavar="[VOLUNTEER]", required=False)
@output_option("a PDF with a page for each volunteer, or as one volunteer's calendar (.ics)")
@click.option(
    "--calendars",
    "folder",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Save a calendar file for each volunteer in this folder.",
)
@format_option
@click.pass_obj
def show_schedule(
    wiring: Wiring,
    name_or_email: str | None,
    output: Path | None,
    folder: Path | None,
    output_format: str,
) -> None:
    """Show one volunteer's shifts, or save anyone's or everyone's to print or for a calendar."""
    if not (name_or_email or output or folder):
        raise click.UsageError("Name a volunteer, or give --output or --calendars for everyone's.")
    wants_calendar = output is not None and output.suffix.lower() == CALENDAR_SUFFIX
    if wants_calendar and not name_or_email:
        raise click.UsageError("A calendar is one person's. Name them, or give --calendars FOLDER.")
    volunteering = wiring.desk.volunteering
    rota = volunteering.rota()
    named = volunteering.find(name_or_email) if name_or_email else None
    if folder:
        schedules = volunteering.schedules(named)
        save_calendars(schedules, folder)
        warn(f"Saved {counted(len(schedules), 'calendar')} in {folder}.")
    if output and wants_calendar:
        save_calendar(volunteering.schedules(named)[0], output)
        warn(f"Saved the calendar of {named} to {output}.")
    elif output:
        volunteers = [named] if named else rota.working
        save_document(wiring.volunteer_reports().schedules(rota, volunteers), output)
    elif named and not folder:
        show_list(SHIFT_COLUMNS, rota.schedule_of(named), output_format, "No shifts yet.")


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
    """Put a volunteer on a shift, with a warning if it is outside their hours."""
    volunteering = wiring.desk.volunteering
    shift = _find_shift(wiring, **shift_options)
    volunteer = volunteering.find(name_or_email)
    volunteering.assign(shift, volunteer)
    for warning in hours_warnings(volunteer, [shift], wiring.desk.settings.race().date):
        warn(warning)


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
