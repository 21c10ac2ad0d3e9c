"""The commands for runners' times: `time`, `on-course` and `conflicts`."""

from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, output_option
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.cli.printing import save_document
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.timing import read_result
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.timing.plausible_times import is_impossibly_fast
from clubroom.race.views.checkpoints.whereabouts_columns import WhereaboutsColumns
from clubroom.race.views.timing.columns import (
    CONFLICT_COLUMNS,
    on_the_course_columns,
    on_the_course_script_columns,
)


@click.group("time")
def time_group() -> None:
    """Record or clear one runner's time."""


@time_group.command("set")
@click.argument("number")
@click.argument("time")
@click.option("--chip-time", help="Shown beside the gun time.")
@click.option("--miles", help="How far a drop-out got.")
@click.pass_obj
def set_time(wiring: Wiring, /, **options: str | None) -> None:
    """Record a gun time, or DNS, DNF or DQ."""
    number, outcome = read_result(form_data_from(options))
    runner = wiring.desk.timekeeping.record(number, outcome)
    warn(f"Recorded {runner.outcome} for {runner}.")
    if is_impossibly_fast(runner):
        warn(f"Nobody could cover {runner.event.distance.in_figures} so fast. Check the time.")


@time_group.command("clear")
@click.argument("number")
@click.pass_obj
def clear_time(wiring: Wiring, number: str) -> None:
    """Take back a time or a status."""
    runner = wiring.desk.registration.find(read_number(number))
    wiring.desk.timekeeping.clear(runner)


@click.command("on-course")
@output_option("a PDF")
@format_option
@click.pass_obj
def on_course(wiring: Wiring, output: Path | None, output_format: str) -> None:
    """List who is still on the course, with emergency contacts and medical notes.

    With checkpoints, it says where each was last seen and when they are due, overdue first.
    """
    runners, forecast = wiring.caught_up_desk().course_watch.report()
    whereabouts = WhereaboutsColumns(forecast, wiring.desk.day.clock)
    roster = wiring.desk.roster
    if output:
        reports = wiring.timing_reports()
        report = reports.on_the_course(runners, roster.extra_columns, whereabouts.for_people())
        save_document(report, output)
        return
    if output_format == "table":
        columns = on_the_course_columns(roster.race, roster.extra_columns, whereabouts.for_people())
    else:
        columns = on_the_course_script_columns(roster.race, roster.extra_columns)
        columns += whereabouts.for_scripts()
    show_list(columns, runners, output_format, "Everyone is accounted for.")


@click.command("conflicts")
@format_option
@click.pass_obj
def list_conflicts(wiring: Wiring, output_format: str) -> None:
    """List the times that disagree, and which counts."""
    conflicts = wiring.caught_up_desk().timekeeping.conflicts()
    show_list(CONFLICT_COLUMNS, conflicts, output_format, "No times disagree.")
