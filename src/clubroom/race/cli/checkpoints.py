"""The `checkpoint`, `split` and `referee` commands, for the times taken along the course."""

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, listed
from clubroom.race.cli.wiring import Wiring
from clubroom.race.controller.checkpoints.setup import EventCheckpoint
from clubroom.race.forms.checkpoints import CHECKPOINT_FIELDS, read_checkpoint, read_split
from clubroom.race.model.checkpoints.flags import FlaggedFinisher
from clubroom.race.model.checkpoints.legs import legs_of
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.views.checkpoints.columns import (
    CHECKPOINT_COLUMNS,
    FLAG_COLUMNS,
    brief_checkpoint_columns,
    brief_flag_columns,
    leg_columns,
)
from clubroom.race.views.checkpoints.wording import reinstatement_in_words

_event_option = click.option("--event", metavar="NAME", help="Its event, if there are several.")


@click.group("checkpoint")
def checkpoint_group() -> None:
    """List, add, change or remove the points at which splits are taken.

    A distance is from the event's start, such as 10k, 5mi, 800m or half. Events that pass the same
    place give it the same name.
    """


@checkpoint_group.command("list")
@click.option("--event", metavar="NAME", help="Only this event's.")
@format_option
@click.pass_obj
def list_checkpoints(wiring: Wiring, event: str | None, output_format: str) -> None:
    """List the checkpoints, in the order in which they are passed."""
    race = wiring.desk.settings.race()
    checkpoints = wiring.desk.checkpoint_setup.checkpoints()
    if event:
        wanted = race.event_named(event)
        checkpoints = [each for each in checkpoints if each.event.is_same(wanted)]
    brief = brief_checkpoint_columns(race.has_several_events)
    columns = brief if output_format == "table" else CHECKPOINT_COLUMNS
    if_empty = "There are no checkpoints. Add one with “checkpoint add”."
    show_list(columns, checkpoints, output_format, if_empty)


@checkpoint_group.command("add")
@click.argument("name")
@click.option("--at", "distance", required=True, help="Its distance from the start.")
@click.option("--event", metavar="NAME", help="Its event, if that is not the first.")
@click.pass_obj
def add_checkpoint(wiring: Wiring, /, event: str | None, **options: str | None) -> None:
    """Add a checkpoint to an event."""
    checkpoint = read_checkpoint(form_data_from(options))
    race = wiring.desk.settings.race()
    owner = race.event_named(event) if event else race.first_event
    checkpoint = wiring.desk.checkpoint_setup.add(owner, checkpoint)
    warn(f"Added {checkpoint} to {owner}, at {checkpoint.distance.in_figures}.")


@checkpoint_group.command("edit")
@click.argument("current_name", metavar="NAME")
@options_for(CHECKPOINT_FIELDS, distance="at")
@_event_option
@click.pass_obj
def edit_checkpoint(
    wiring: Wiring, /, current_name: str, event: str | None, **options: str | None
) -> None:
    """Rename or move a checkpoint. It keeps its splits."""
    seen = _find(wiring, current_name, event)
    checkpoint = read_checkpoint(form_data_from(options), seen.checkpoint)
    checkpoint = wiring.desk.checkpoint_setup.correct(seen, checkpoint)
    warn(f"Saved {checkpoint} in {seen.event}, at {checkpoint.distance.in_figures}.")


@checkpoint_group.command("remove")
@click.argument("name")
@_event_option
@click.option("--with-splits", is_flag=True, help="Remove its typed and imported splits too.")
@click.pass_obj
def remove_checkpoint(wiring: Wiring, name: str, event: str | None, with_splits: bool) -> None:
    """Remove a checkpoint from an event."""
    seen = _find(wiring, name, event)
    setup = wiring.desk.checkpoint_setup
    if (splits := setup.split_count(seen)) and not with_splits:
        cause = f"{seen.checkpoint} has {counted(splits, 'split')}."
        raise ClubroomError(cause, "To remove it all the same, add --with-splits.")
    setup.remove(seen)
    warn(f"Removed {seen.checkpoint} from {seen.event}.")


def _find(wiring: Wiring, name: str, event_name: str | None) -> EventCheckpoint:
    """Find a checkpoint in the named event, or else in the only event that has it."""
    race = wiring.desk.settings.race()
    events = [race.event_named(event_name)] if event_name else race.events_passing(name)
    if len(events) > 1:
        cause = f"{listed(events)} each have that checkpoint."
        raise ClubroomError(cause, "Choose one with --event.")
    return EventCheckpoint(events[0], events[0].checkpoint_named(name))


@click.group("split")
def split_group() -> None:
    """Record, clear or list one runner's times at checkpoints."""


@split_group.command("set")
@click.argument("number")
@click.argument("name", metavar="CHECKPOINT")
@click.argument("time")
@click.pass_obj
def set_split(wiring: Wiring, number: str, name: str, time: str) -> None:
    """Record how long a runner took to reach a checkpoint."""
    runner = wiring.desk.registration.find(read_number(number))
    checkpoint = runner.event.checkpoint_named(name)
    split_time = read_split(time, [checkpoint.distance])
    wiring.desk.split_keeping.record(runner, {checkpoint: split_time})
    warn(f"Recorded {split_time} at {checkpoint} for {runner}.")


@split_group.command("clear")
@click.argument("number")
@click.argument("name", metavar="CHECKPOINT")
@click.pass_obj
def clear_split(wiring: Wiring, number: str, name: str) -> None:
    """Take back a typed or imported split."""
    runner = wiring.desk.registration.find(read_number(number))
    wiring.desk.split_keeping.record(runner, {runner.event.checkpoint_named(name): None})


@split_group.command("list")
@click.argument("number")
@format_option
@click.pass_obj
def list_splits(wiring: Wiring, number: str, output_format: str) -> None:
    """List a runner's splits, with each leg's time and pace."""
    runner = wiring.caught_up_desk().registration.find(read_number(number))
    show_list(leg_columns(runner), legs_of(runner), output_format, f"{runner} has no splits.")


@click.group("referee")
def referee_group() -> None:
    """Rule on finishers who missed a checkpoint, or ran an impossible leg."""


@referee_group.command("list")
@click.option("--all", "with_accepted", is_flag=True, help="Add those who have been accepted.")
@format_option
@click.pass_obj
def list_flagged(wiring: Wiring, with_accepted: bool, output_format: str) -> None:
    """List who is flagged, and why."""
    desk = wiring.caught_up_desk()
    flagged = desk.refereeing.flagged()
    brief = brief_flag_columns(desk.roster.race.has_several_events)
    columns = brief if output_format == "table" else FLAG_COLUMNS
    finishers = flagged.finishers if with_accepted else flagged.waiting
    show_list(columns, finishers, output_format, "Nobody is waiting for the referee.")


@referee_group.command("accept")
@click.argument("number")
@click.pass_obj
def accept(wiring: Wiring, number: str) -> None:
    """Let a flagged finisher's result stand."""
    finisher = _flagged_finisher(wiring, number)
    wiring.desk.refereeing.accept(finisher)
    warn(f"The result of {finisher.placing.runner} stands.")


@referee_group.command("reopen")
@click.argument("number")
@click.pass_obj
def reopen(wiring: Wiring, number: str) -> None:
    """Take an acceptance back."""
    finisher = _flagged_finisher(wiring, number)
    wiring.desk.refereeing.reopen(finisher)
    warn(f"{finisher.placing.runner} is flagged again.")


@referee_group.command("disqualify")
@click.argument("number")
@click.pass_obj
def disqualify(wiring: Wiring, number: str) -> None:
    """Disqualify a flagged finisher."""
    finisher = _flagged_finisher(wiring, number)
    wiring.desk.refereeing.disqualify(finisher)
    runner = finisher.placing.runner
    warn(f"Disqualified {runner}, who had finished in {runner.outcome}.")


@referee_group.command("reinstate")
@click.argument("number")
@click.pass_obj
def reinstate(wiring: Wiring, number: str) -> None:
    """Lift a disqualification, and give back the time."""
    desk = wiring.caught_up_desk()
    runner = desk.timekeeping.reinstate(desk.registration.find(read_number(number)))
    warn(reinstatement_in_words(runner))


def _flagged_finisher(wiring: Wiring, number: str) -> FlaggedFinisher:
    desk = wiring.caught_up_desk()
    return desk.refereeing.find(desk.registration.find(read_number(number)))
