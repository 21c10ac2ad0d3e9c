"""The `event` commands, for a race that has several, such as a marathon and a fun run."""

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.events import EVENT_FIELDS, read_corrected_event, read_event
from clubroom.race.model.events.event import Event
from clubroom.race.views.events.columns import BRIEF_EVENT_COLUMNS, EVENT_COLUMNS

_FIELDS_BUT_THE_NAME = [field for field in EVENT_FIELDS if field.name != "name"]


@click.group("event")
def event_group() -> None:
    """List, add, change or remove events, such as a half or a fun run.

    A distance is marathon, half, or such as 10k, 5mi or 800m. The bands are each one's youngest
    age, such as 18,40,50, or UK, US, or names such as SEN,MV40,FV35. Numbers are such as 1000-1999.
    """


@event_group.command("list")
@format_option
@click.pass_obj
def list_events(wiring: Wiring, output_format: str) -> None:
    """List the events, with how many have entered each."""
    columns = BRIEF_EVENT_COLUMNS if output_format == "table" else EVENT_COLUMNS
    show_list(columns, wiring.desk.event_setup.events(), output_format, "")


@event_group.command("add")
@click.argument("name")
@options_for(_FIELDS_BUT_THE_NAME, is_new=True, categories="bands")
@click.pass_obj
def add_event(wiring: Wiring, /, **options: str | None) -> None:
    """Add an event."""
    _save(wiring, read_event(form_data_from(options)), "Added")


@event_group.command("edit")
@click.argument("current_name", metavar="NAME")
@options_for(EVENT_FIELDS, categories="bands")
@click.pass_obj
def edit_event(wiring: Wiring, /, current_name: str, **options: str | None) -> None:
    """Change an event. An option given as "" goes back to what is usual."""
    current = wiring.desk.settings.race().event_named(current_name)
    _save(wiring, read_corrected_event(form_data_from(options), current), "Saved")


@event_group.command("remove")
@click.argument("name")
@click.pass_obj
def remove_event(wiring: Wiring, name: str) -> None:
    """Remove an event that nobody has entered."""
    event = wiring.caught_up_desk().settings.race().event_named(name)
    wiring.desk.event_setup.remove(event)
    warn(f"Removed {event}.")


def _save(wiring: Wiring, event: Event, verb: str) -> None:
    warnings = wiring.desk.event_setup.save(event)
    warn(f"{verb} {event}: {event.distance}.")
    for warning in warnings:
        warn(warning)
