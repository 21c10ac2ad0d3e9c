"""The commands of the finish line: `start`, and `line` with its subcommands.

The user counts rows from 1, and `FinishRecorder` counts them from 0.
"""

import sys
from contextlib import suppress
from pathlib import Path

import click

from clubroom.common.cli.console import is_interactive, say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.race.cli.wiring import Wiring, sheet_at, start_session
from clubroom.race.controller.imports.report import FaultyFileError
from clubroom.race.controller.session import RaceSession
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.controller.timing.stopwatch import (
    ImportedLists,
    import_lists,
    read_numbers,
    read_times,
)
from clubroom.race.controller.timing.undo_history import UndoHistory
from clubroom.race.forms.timing import read_optional_time, read_start_time
from clubroom.race.model.timing.marks import Change
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import TimeUnit
from clubroom.race.views.timing.columns import ARRIVAL_COLUMNS, log_columns
from clubroom.race.views.timing.wording import line_warnings

_ROW = click.IntRange(min=1)
_FILE = click.Path(path_type=Path)

_SECONDS_TO_FINISH_A_BACKUP = 60


class LineContext:
    """What a finish-line command works on: the race, and its tapped or its imported lists."""

    def __init__(self, wiring: Wiring, source: TimeSource) -> None:
        self._wiring = wiring
        self.source = source

    @property
    def session(self) -> FinishLineSession:
        """This computer's view of the finish line, which is opened on first use."""
        return self._wiring.desk.day.line_session

    @property
    def recorder(self) -> FinishRecorder:
        """A recorder for the chosen pair of lists."""
        return FinishRecorder(self.session, self.source)

    def start_background_work(self) -> RaceSession:
        """Start sending, backing up and publishing, for a command that runs for a long time."""
        return start_session(self._wiring.desk)

    def send_and_report(self, change: Change | None = None) -> None:
        """Send the waiting changes, confirm `change`, give any warnings, and back up if it is due.

        Raises `StorageError` if a change reached neither the journal nor the database.
        """
        session = self.session
        session.catch_up()
        if unsaved := session.at_risk:
            lines = [*session.warnings, str(session.trouble)]
            lines += [f"{session.clock.written(each.moment)} {each.words}" for each in unsaved]
            lines.append("Those were NOT saved.")
            raise StorageError("\n".join(lines), "Enter them again.")
        if change:
            warn(f"{change.words}.")
        for warning in line_warnings(session):
            warn(warning)
        self._back_up_if_due()

    def _back_up_if_due(self) -> None:
        """Back up if it is time and the database is well. A failure is only a warning."""
        try:
            if not self.session.trouble:
                self._wiring.desk.backups.make_if_due()
        except ClubroomError as error:
            warn(str(error))


@click.command()
@click.argument("wave", default="")
@click.option("--at", help="A time of day such as 10:00:05, or seconds to move it by such as -5.")
@click.pass_obj
def start(wiring: Wiring, wave: str, at: str | None) -> None:
    """Start the race or one wave now, or set or correct its start."""
    line = LineContext(wiring, TimeSource.TAPPED)
    start_control = StartControl(line.session)
    # A start can't wait for the database, so without one the wave's name is taken on trust.
    if wave and not line.session.trouble:
        wave = wiring.desk.wave_setup.find_wave(wave).name
    if at is None:
        line.send_and_report(start_control.start_now(wave))
    else:
        line.send_and_report(start_control.start_at(wave, read_start_time(at)))


@click.group("line")
@click.option("--stopwatch", is_flag=True, help="Work on the imported lists, not the tapped ones.")
@click.pass_context
def line_group(context: click.Context, stopwatch: bool) -> None:
    """Record, list and mend the finish line."""
    source = TimeSource.STOPWATCH if stopwatch else TimeSource.TAPPED
    context.obj = LineContext(context.obj, source)


@line_group.command()
@click.pass_obj
def record(line: LineContext) -> None:
    """Read standard input: an empty line takes a time, and any other is a number.

    Each is confirmed on standard output once it is safe on this computer.
    """
    session = line.session
    recorder = FinishRecorder(session)
    background = line.start_background_work()
    if is_interactive():
        warn("Enter takes a time. A number and Enter records that number. Ctrl-D ends.")
    last_warnings: list[str] = []
    with suppress(KeyboardInterrupt):
        for typed in iter(sys.stdin.readline, ""):
            session.apply_updates()
            is_number = bool(typed.strip())
            change = recorder.add_number(typed) if is_number else recorder.tap()
            background.send_now()
            if session.at_risk:  # With no journal, only the database can make it safe.
                session.catch_up()
            say(_confirmation(session, recorder, change, is_number))
            warnings = session.warnings + background.warnings
            if warnings and warnings != last_warnings:
                warn(" ".join(warnings))
            last_warnings = warnings
            background.poll()
    background.stop(seconds_for_backup=_SECONDS_TO_FINISH_A_BACKUP)
    line.send_and_report()


def _confirmation(
    session: FinishLineSession, recorder: FinishRecorder, change: Change, is_number: bool
) -> str:
    """Say what was just recorded and, for a number, whose it is and anything wrong with it."""
    parts = []
    if session.at_risk:
        parts.append("NOT SAVED")
    parts.append(change.words)
    if is_number:
        arrival = recorder.arrival(len(recorder.pairing.bibs) - 1)
        if arrival.entry:
            parts.append(arrival.entry.name)
        if arrival.flag:
            parts.append(arrival.flag)
    return ": ".join(parts)


@line_group.command("list")
@format_option
@click.pass_obj
def list_rows(line: LineContext, output_format: str) -> None:
    """List the times beside the numbers."""
    line.send_and_report()
    recorder = line.recorder
    arrivals = [recorder.arrival(row) for row in range(len(recorder.pairing))]
    show_list(ARRIVAL_COLUMNS, arrivals, output_format, "Nothing has been recorded.")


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
    line.send_and_report(line.recorder.insert_time(read_optional_time(time), row - 1))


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
@click.option("--times", type=_FILE, help="A stopwatch's times, from the first start.")
@click.option("--numbers", type=_FILE, help="One number to a line.")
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
        lists = ImportedLists(
            read_times(sheet_at(times).lines(), unit, laps) if times else None,
            read_numbers(sheet_at(numbers).lines()) if numbers else None,
        )
    except FaultyFileError as error:
        _show_faults(error)
        raise
    line.send_and_report(import_lists(line.session, lists))
    pairing = line.session.line.pairing(TimeSource.STOPWATCH)
    if len(pairing.taps) != len(pairing.bibs):
        warn("The lists differ in length. See: clubroom race line --stopwatch list")


def _show_faults(error: FaultyFileError) -> None:
    for fault in error.faults:
        message = f"Line {fault.line}: {fault.message}"
        if fault.choices:  # The unit is the only choice that a stopwatch's list leaves open.
            message += " Or give --time-unit."
        warn(message)
