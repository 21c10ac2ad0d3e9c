"""The commands for entries: `runner`, `check-in`, `start-list` and `numbers`."""

from collections.abc import Sequence
from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option, save_document
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list, show_one
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, listed, searchable
from clubroom.common.parsing.forms import form_data_of
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.entries import RUNNER_FIELDS, read_entry
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.columns import (
    BRIEF_RUNNER_COLUMNS,
    RUNNER_COLUMNS,
    RUNNER_JSON_COLUMNS,
    start_list_columns,
)
from clubroom.race.views.entries.wording import warnings_on_entering

_MOST_LOOKALIKES_NAMED = 5


@click.group("runner")
def runner_group() -> None:
    """List, show, enter, correct or remove runners."""


@runner_group.command("list")
@click.option("--search", default="", help="Any part of a name or a number.")
@format_option
@click.pass_obj
def list_runners(wiring: Wiring, search: str, output_format: str) -> None:
    """List the runners, by number."""
    roster = wiring.caught_up_desk().roster.refresh()
    runners = roster.runners
    for word in searchable(search).split():
        runners = [each for each in runners if word in roster.search_text(each)]
    rows = [Placing.without_places(roster.race, runner) for runner in runners]
    columns = BRIEF_RUNNER_COLUMNS if output_format == "table" else RUNNER_COLUMNS
    if output_format == "json":
        columns = RUNNER_JSON_COLUMNS
    if_empty = "No runner matches." if search else "There are no runners yet. Add or import some."
    show_list(columns, rows, output_format, if_empty)


@runner_group.command("show")
@click.argument("number")
@format_option
@click.pass_obj
def show_runner(wiring: Wiring, number: str, output_format: str) -> None:
    """Show all that is known of one runner."""
    runner = wiring.caught_up_desk().registration.find(read_number(number))
    show_one(
        RUNNER_JSON_COLUMNS if output_format == "json" else RUNNER_COLUMNS,
        Placing.without_places(wiring.desk.settings.race(), runner),
        output_format,
    )


@runner_group.command("add")
@options_for(RUNNER_FIELDS, is_new=True, race_class="class")
@click.pass_obj
def add_runner(wiring: Wiring, /, **options: str | None) -> None:
    """Enter a runner, and print their number."""
    registration = wiring.caught_up_desk().registration
    entry = read_entry(form_data_from(options), wiring.desk.settings.race().date)
    lookalikes = registration.lookalikes(entry)
    runner = registration.register(entry)
    say(str(runner.number))
    for warning in warnings_on_entering(runner):
        warn(warning)
    wiring.desk.day.log.exchange()  # So that this computer knows that the number is given out.
    if lookalikes:
        warn(f"This may be a duplicate of {listed(lookalikes[:_MOST_LOOKALIKES_NAMED], 'or')}.")


@runner_group.command("edit")
@click.argument("current_number", metavar="NUMBER")
@options_for(RUNNER_FIELDS, race_class="class")
@click.pass_obj
def edit_runner(wiring: Wiring, /, current_number: str, **options: str | None) -> None:
    """Correct an entry. An option given as "" clears its field."""
    registration = wiring.desk.registration
    runner = registration.find(read_number(current_number))
    form = form_data_of(runner.details, RUNNER_FIELDS) | form_data_from(options)
    saved = registration.correct(runner, read_entry(form, wiring.desk.settings.race().date))
    warn(f"Saved {saved}.")


@runner_group.command("pass-number")
@click.argument("number")
@click.argument("other", metavar="OTHER-NUMBER")
@click.option("--with-times", is_flag=True, help="Times go with the numbers.")
@click.pass_obj
def pass_number(wiring: Wiring, number: str, other: str, with_times: bool) -> None:
    """Have two runners trade numbers. Sponsors stay with the person."""
    registration = wiring.caught_up_desk().registration
    giver = registration.find(read_number(number))
    taker = registration.pass_number(giver, read_number(other), with_times)
    warn(f"{taker.name} now has number {taker.number}.")


@runner_group.command("remove")
@click.argument("number")
@click.option("--with-sponsors", is_flag=True, help="Even if they have sponsors.")
@click.pass_obj
def remove_runner(wiring: Wiring, number: str, with_sponsors: bool) -> None:
    """Remove a runner, with their time."""
    registration = wiring.desk.registration
    runner = registration.find(read_number(number))
    if not with_sponsors:
        sponsor_count = registration.sponsor_count(runner)
        if sponsor_count:
            raise ClubroomError(
                f"{runner} has {counted(sponsor_count, 'sponsor')}.",
                "Add --with-sponsors to remove them too.",
            )
    registration.remove(runner)
    warn(f"Removed {runner}.")


@click.command("check-in")
@click.argument("numbers", nargs=-1)
@click.option("--undo", is_flag=True, help="They are not here after all.")
@click.option("--close", is_flag=True, help="Then record that the rest did not start.")
@click.pass_obj
def check_in(wiring: Wiring, numbers: tuple[str, ...], undo: bool, close: bool) -> None:
    """Check runners in at the start."""
    if not (numbers or close):
        raise click.UsageError("Give some numbers, or --close.")
    desk = wiring.caught_up_desk() if close else wiring.desk
    # All are found first, so that a wrong number changes nothing.
    runners = [desk.registration.find(read_number(number)) for number in numbers]
    for runner in runners:
        desk.attendance.check_in(runner.number, is_here=not undo)
        warn(f"{runner} is not checked in." if undo else f"{runner} is checked in.")
    if close:
        non_starters = desk.attendance.record_non_starters()
        warn(f"Recorded {counted(non_starters, 'non-starter')}.")


@click.command("start-list")
@output_option("a PDF")
@format_option
@click.pass_obj
def start_list(wiring: Wiring, output: Path | None, output_format: str) -> None:
    """List the runners with their waves."""
    starts = wiring.desk.wave_setup.starts()
    field = wiring.desk.roster.refresh().field
    if output:
        save_document(wiring.entry_reports().start_list(starts, field), output)
    else:
        show_list(start_list_columns(starts), field, output_format, "There are no runners.")


@click.command("numbers")
@click.argument("numbers", nargs=-1)
@output_option("a PDF", required=True)
@click.pass_obj
def race_numbers(wiring: Wiring, numbers: tuple[str, ...], output: Path) -> None:
    """Print race numbers with barcodes: those named, or everyone's."""
    desk = wiring.desk
    if numbers:
        runners: Sequence[Runner] = [
            desk.registration.find(read_number(number)) for number in numbers
        ]
    else:
        runners = desk.roster.refresh().runners
    save_document(wiring.entry_reports().numbers(desk.wave_setup.starts(), runners), output)
