"""The commands of the finish line. Rows count from 1."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from clubroom.common.cli.console import is_interactive, say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.repeater import Repeater
from clubroom.race.cli.wiring import Wiring, sheet_at
from clubroom.race.controller.imports.report import FaultyFileError
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.logbook import Logbook
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.stopwatch import (
    ImportedLists,
    import_lists,
    read_numbers,
    read_times,
)
from clubroom.race.model.timing.marks import Change
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import TimeUnit
from clubroom.race.views.timing.columns import ARRIVAL_COLUMNS, log_columns
from clubroom.race.views.timing.wording import line_warnings

_ROW = click.IntRange(min=1)
_FILE = click.Path(path_type=Path)


class Line:
    def __init__(self, wiring: Wiring, source: TimeSource) -> None:
        self.wiring = wiring
        self.source = source

    @property
    def finish(self) -> FinishLineSession:
        return self.wiring.desk.day.finish

    @property
    def recorder(self) -> FinishRecorder:
        return FinishRecorder(self.finish, self.source)

    def settle(self, change: Change | None = None) -> None:
        """Send what is waiting, and say what became of it."""
        self.finish.catch_up()
        if lost := self.finish.at_risk:
            lines = (f"{self.finish.clock.written(each.moment)} {each.words}" for each in lost)
            cause = "\n".join([*self.finish.warnings, str(self.finish.trouble), *lines])
            raise StorageError(f"{cause}\nThose were NOT saved.", "Enter them again.")
        if change:
            warn(f"{change.words}.")
        for warning in line_warnings(self.finish):
            warn(warning)
        self.back_up_if_due()

    def back_up_if_due(self) -> None:
        try:
            if not self.finish.trouble:
                self.wiring.desk.day.back_up_if_due()
        except ClubroomError as error:
            warn(str(error))


@click.group("line")
@click.option("--stopwatch", is_flag=True, help="Work on the imported lists, not the tapped ones.")
@click.pass_context
def line_group(context: click.Context, stopwatch: bool) -> None:
    """Record, list and mend the finish line."""
    context.obj = Line(context.obj, TimeSource.STOPWATCH if stopwatch else TimeSource.TAPPED)


@line_group.command()
@click.pass_obj
def record(line: Line) -> None:
    """Read standard input: an empty line takes a time, and any other is a number.

    Each is confirmed on standard output once it is safe on this computer.
    """
    finish, recorder = line.finish, FinishRecorder(line.finish)
    courier, chores = Repeater(finish.exchange, 0.4), Repeater(line.back_up_if_due, 30)
    if is_interactive():
        warn("Enter takes a time. A number and Enter records that number. Ctrl-D ends.")
    gc.enable()
    warnings: list[str] = []
    with suppress(KeyboardInterrupt):
        for typed in iter(sys.stdin.readline, ""):
            finish.apply_updates()
            change = recorder.add_number(typed) if typed.strip() else recorder.tap()
            courier.run_now()
            if finish.at_risk:  # With no journal, only the database can make it safe.
                finish.catch_up()
            last = len(recorder.pairing.bibs) - 1
            arrival = recorder.arrival(last) if typed.strip() else None
            notes = (arrival.entry and arrival.entry.name, arrival.flag) if arrival else ()
            unsaved = "NOT SAVED" if finish.at_risk else None
            say(": ".join(filter(None, (unsaved, change.words, *notes))))
            if finish.warnings != warnings and (warnings := finish.warnings):
                warn(" ".join(warnings))
            courier.raise_any_error()
    courier.stop()
    chores.stop(seconds_to_wait=60)
    line.settle()


@line_group.command("list")
@format_option
@click.pass_obj
def list_rows(line: Line, output_format: str) -> None:
    """List the times beside the numbers."""
    line.settle()
    recorder = line.recorder
    arrivals = list(map(recorder.arrival, range(len(recorder.pairing))))
    show_list(ARRIVAL_COLUMNS, arrivals, output_format, "Nothing has been recorded.")


@line_group.command()
@format_option
@click.pass_obj
def log(line: Line, output_format: str) -> None:
    """List what was changed, when and where."""
    line.settle()
    shown = log_columns(line.finish)
    show_list(shown, line.finish.line.log, output_format, "Nothing has been recorded.")


def _mend(name: str, about: str, mend: Callable[..., Change], *more: click.Parameter) -> None:
    @click.pass_obj
    def run(line: Line, /, row: int, **others: object) -> None:
        line.settle(mend(line.recorder, row - 1, *others.values()))

    parameters = [click.Argument(["row"], type=_ROW), *more]
    line_group.add_command(click.Command(name, callback=run, params=parameters, help=about))


_NUMBER = click.Argument(["number"], default="?")
_mend(
    "insert-number",
    "Put a number in a row, or ? for someone unknown.",
    lambda r, row, n: r.add_number(n, row),
    _NUMBER,
)
_mend(
    "change-number",
    "Put another number in a row's place.",
    lambda r, row, n: r.change_number(n, row),
    _NUMBER,
)
_mend("delete-number", "Take a row's number out.", FinishRecorder.remove_number)
_mend(
    "insert-time",
    "Put in a gun time, or else a copy of the row's.",
    lambda r, row, time: r.insert_time(time, row),
    click.Argument(["time"], default=""),
)
_mend("delete-time", "Take a row's time out.", FinishRecorder.remove_time)
_mend(
    "swap",
    "Swap two rows' numbers.",
    lambda r, row, other: r.swap(row, other - 1),
    click.Argument(["other_row"], type=_ROW),
)


@line_group.command()
@click.argument("change", type=int, required=False)
@click.pass_obj
def undo(line: Line, change: int | None) -> None:
    """Take back this computer's latest change, or the one with that number in the log."""
    logbook = Logbook(line.finish)
    line.settle(logbook.undo(line.source) if change is None else logbook.reverse(change))


@line_group.command()
@click.pass_obj
def clear(line: Line) -> None:
    """Take out every start, time and number, as after a rehearsal. The log can undo it."""
    line.settle(Logbook(line.finish).clear())


@line_group.command("import")
@click.option("--times", type=_FILE, help="A stopwatch's times, from the first start.")
@click.option("--numbers", type=_FILE, help="One number to a line.")
@click.option("--laps", is_flag=True, help="Each time counts from the one before.")
@click.option("--time-unit", type=click.Choice(["hours", "minutes"]), help="What 3:45 is in.")
@click.pass_obj
def import_command(
    line: Line, times: Path | None, numbers: Path | None, laps: bool, time_unit: str | None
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
        for fault in error.faults:
            warn(
                f"Line {fault.line}: {fault.message}{' Or give --time-unit.' * bool(fault.choices)}"
            )
        raise
    line.settle(import_lists(line.finish, lists))
    pairing = line.finish.line.pairing(TimeSource.STOPWATCH)
    if len(pairing.taps) != len(pairing.bibs):
        warn("The lists differ in length. See: clubroom race line --stopwatch list")


@click.command()
@click.argument("wave", default="")
@click.option("--at", help="A time of day such as 10:00:05, or seconds to move it by such as -5.")
@click.pass_obj
def start(wiring: Wiring, wave: str, at: str | None) -> None:
    """Start the race or one wave now, or set or correct its start."""
    line = Line(wiring, TimeSource.TAPPED)
    logbook = Logbook(line.finish)
    if wave and not line.finish.trouble:
        wave = wiring.desk.marshalling.find_wave(wave).name
    line.settle(logbook.start(wave, at))
