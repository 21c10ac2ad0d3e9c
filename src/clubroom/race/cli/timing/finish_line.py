"""The commands of the finish line: `start`, and `line` with its subcommands.

The user counts rows from 1, and `FinishRecorder` counts them from 0.
"""

from datetime import time
from pathlib import Path

import click

from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.report import FaultyFileError
from clubroom.race.cli.timing.line_context import LineContext
from clubroom.race.cli.timing.recording import record
from clubroom.race.cli.timing.settling import keep_times, late_numbers, missing
from clubroom.race.cli.wiring import Wiring, sheet_at
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.controller.timing.stopwatch import (
    ImportedLists,
    import_lists,
    read_numbers,
    read_times,
)
from clubroom.race.controller.timing.undo_history import UndoHistory
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.forms.timing import read_optional_time
from clubroom.race.model.events.event import event_named
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import TimeUnit
from clubroom.race.model.timing.wave_summary import find_start
from clubroom.race.model.timing.waves import Start
from clubroom.race.views.timing.columns import ARRIVAL_COLUMNS, ARRIVAL_EVENT_COLUMN, log_columns

_ROW = click.IntRange(min=1)
_FILE = click.Path(path_type=Path)


@click.command()
@click.argument("wave", default="")
@click.option("--event", metavar="NAME", help="Only this event, or the wave in this event.")
@click.option(
    "--at",
    help="A time such as 10:00:05 or 2027-04-18T10:00:05, or seconds to move it by such as -5.",
)
@click.pass_obj
def start(wiring: Wiring, wave: str, event: str | None, at: str | None) -> None:
    """Start the race, an event or a wave now, or set or correct its start."""
    line = LineContext(wiring, TimeSource.TAPPED)
    start_control = StartControl(line.session)
    chosen = _choose_start(line.session, wave, event)
    if at is None:
        line.send_and_report(start_control.start_now(chosen))
    else:
        when = read_start_time(at)
        line.send_and_report(start_control.start_at(chosen, when))
        if isinstance(when, time) and not line.session.trouble:
            race_day = wiring.desk.settings.race().date
            if advice := start_control.advice_on_date(chosen, race_day):
                warn(advice)
    if chosen == Start():
        for own in filter(line.session.starts.has_start_in, line.session.events):
            warn(f"{own} keeps its own start. To change that, give --event.")


def _choose_start(session: FinishLineSession, wave: str, event_name: str | None) -> Start:
    """Find a start among those that this computer knows, so that it needs no database."""
    event = event_named(event_name, session.events) if event_name else None
    if not session.starts.events_started_apart(session.events):
        event = None  # The only event has the main start.
    if found := find_start(session.waves, wave, event):
        return found
    if not session.trouble:
        raise ClubroomError(f"There is no wave {wave}.", "Choose one from the list, or add it.")
    # A start can't wait for the database, so without one the wave's name is taken on trust.
    warn(f"This computer knows of no wave {wave}. If that is a slip, start the right one too.")
    return Start(wave, event)


@click.group("line")
@click.option("--stopwatch", is_flag=True, help="Work on the imported lists, not the tapped ones.")
@click.pass_context
def line_group(context: click.Context, stopwatch: bool) -> None:
    """Record, list and mend the finish line."""
    source = TimeSource.STOPWATCH if stopwatch else TimeSource.TAPPED
    context.obj = LineContext(context.obj, source)


line_group.add_command(record)
line_group.add_command(missing)
line_group.add_command(keep_times)
line_group.add_command(late_numbers)


@line_group.command("list")
@format_option
@click.pass_obj
def list_rows(line: LineContext, output_format: str) -> None:
    """List the times beside the numbers."""
    line.send_and_report()
    recorder = line.recorder
    arrivals = [recorder.arrival(row) for row in range(len(recorder.pairing))]
    columns = list(ARRIVAL_COLUMNS)
    if len(line.session.events) > 1:
        columns.append(ARRIVAL_EVENT_COLUMN)
    show_list(columns, arrivals, output_format, "Nothing has been recorded.")


@line_group.command()
@format_option
@click.pass_obj
def log(line: LineContext, output_format: str) -> None:
    """List what was changed, when and where."""
    line.send_and_report()
    columns = log_columns(line.session)
    show_list(columns, line.session.line.log, output_format, "Nothing has been recorded.")


@line_group.command("insert-number")
@click.argument("row", type=_ROW)
@click.argument("number", default="?")
@click.pass_obj
def insert_number(line: LineContext, row: int, number: str) -> None:
    """Put a number in a row, or ? for someone unknown."""
    line.send_and_report(line.recorder.add_number(number, row - 1))


@line_group.command("change-number")
@click.argument("row", type=_ROW)
@click.argument("number", default="?")
@click.pass_obj
def change_number(line: LineContext, row: int, number: str) -> None:
    """Put another number in a row's place."""
    line.send_and_report(line.recorder.change_number(number, row - 1))


@line_group.command("delete-number")
@click.argument("row", type=_ROW)
@click.pass_obj
def delete_number(line: LineContext, row: int) -> None:
    """Take a row's number out."""
    line.send_and_report(line.recorder.remove_number(row - 1))


@line_group.command("insert-time")
@click.argument("row", type=_ROW)
@click.argument("time", default="")
@click.pass_obj
def insert_time(line: LineContext, row: int, time: str) -> None:
    """Put in a gun time, or else a copy of the row's."""
    gun_time = read_optional_time(time, line.recorder.entry_in(row - 1))
    line.send_and_report(line.recorder.insert_time(gun_time, row - 1))


@line_group.command("delete-time")
@click.argument("row", type=_ROW)
@click.pass_obj
def delete_time(line: LineContext, row: int) -> None:
    """Take a row's time out."""
    line.send_and_report(line.recorder.remove_time(row - 1))


@line_group.command()
@click.argument("row", type=_ROW)
@click.argument("other_row", type=_ROW)
@click.pass_obj
def swap(line: LineContext, row: int, other_row: int) -> None:
    """Swap two rows' numbers."""
    line.send_and_report(line.recorder.swap(row - 1, other_row - 1))


@line_group.command()
@click.argument("change", type=int, required=False)
@click.pass_obj
def undo(line: LineContext, change: int | None) -> None:
    """Take back this computer's latest change, or the one with that number in the log."""
    history = UndoHistory(line.session)
    reversal = history.undo(line.source) if change is None else history.reverse(change)
    line.send_and_report(reversal)


@line_group.command()
@click.pass_obj
def clear(line: LineContext) -> None:
    """Take out every start, time and number, as after a rehearsal. The log can undo it."""
    line.send_and_report(StartControl(line.session).clear())


@line_group.command("import")
@click.option("--times", type=_FILE, help="A stopwatch's times or laps, from the first start.")
@click.option("--numbers", type=_FILE, help="One number to a line, or a scanner's tokens.")
@click.option("--laps", is_flag=True, help="Each time counts from the one before.")
@click.option("--time-unit", type=click.Choice(["hours", "minutes"]), help="What 3:45 is in.")
@click.pass_obj
def import_stopwatch_lists(
    line: LineContext, times: Path | None, numbers: Path | None, laps: bool, time_unit: str | None
) -> None:
    """Pair a stopwatch's times with a list of numbers."""
    if not (times or numbers):
        raise click.UsageError("Give --times, --numbers or both.")
    unit = TimeUnit(time_unit) if time_unit else None
    try:
        timed = read_times(sheet_at(times).lines(), unit, laps) if times else ImportedLists()
        numbered = read_numbers(sheet_at(numbers).lines()) if numbers else ImportedLists()
    except FaultyFileError as error:
        _show_faults(error)
        raise
    for notice in (*timed.notices, *numbered.notices):
        warn(notice)
    line.send_and_report(import_lists(line.session, ImportedLists(timed.times, numbered.numbers)))
    pairing = line.session.line.pairing(TimeSource.STOPWATCH)
    if len(pairing.taps) != len(pairing.bibs):
        warn("The lists differ in length. See: clubroom race line --stopwatch list")


def _show_faults(error: FaultyFileError) -> None:
    for fault in error.faults:
        message = f"Line {fault.line}: {fault.message}"
        if fault.choices:  # The unit is the only choice that a stopwatch's list leaves open.
            message += " Or give --time-unit."
        warn(message)
