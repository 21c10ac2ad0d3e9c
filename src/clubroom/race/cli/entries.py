"""The commands for runners, their times and the results."""

from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option, save_document
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list, show_one
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, listed, searchable
from clubroom.common.parsing.forms import form_data_of
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.model.results.placings import unplaced
from clubroom.race.views.entries.columns import (
    BRIEF_RUNNER_COLUMNS,
    RUNNER_COLUMNS,
    start_list_columns,
)


@click.group("runner")
def runner_group() -> None:
    """List, show, enter, correct or remove runners."""


@runner_group.command("list")
@click.option("--search", default="", help="Any part of a name or a number.")
@format_option
@click.pass_obj
def list_runners(wiring: Wiring, search: str, output_format: str) -> None:
    """List the runners, by number."""
    roster = wiring.desk.roster.refresh()
    runners = roster.runners
    for word in searchable(search).split():
        runners = [each for each in runners if word in roster.search_text(each)]
    shown = BRIEF_RUNNER_COLUMNS if output_format == "table" else RUNNER_COLUMNS
    empty = "No runner matches." if search else "There are no runners yet. Add or import some."
    show_list(shown, [unplaced(roster.race, each) for each in runners], output_format, empty)


@runner_group.command("show")
@click.argument("number")
@format_option
@click.pass_obj
def show_runner(wiring: Wiring, number: str, output_format: str) -> None:
    """Show all that is known of one runner."""
    runner = wiring.desk.registration.find(number)
    show_one(RUNNER_COLUMNS, unplaced(wiring.desk.settings.race(), runner), output_format)


@runner_group.command("add")
@options_for(RUNNER_FIELDS, is_new=True, race_class="class")
@click.pass_obj
def add_runner(wiring: Wiring, /, **options: str | None) -> None:
    """Enter a runner, and print their number."""
    registration, typed = wiring.desk.registration, form_data_from(options)
    lookalikes = registration.lookalikes(typed)
    say(str(registration.register(typed).number))
    if lookalikes:
        warn(f"This may be a duplicate of {listed(lookalikes[:5], 'or')}.")


@runner_group.command("edit")
@click.argument("which", metavar="NUMBER")
@options_for(RUNNER_FIELDS, race_class="class")
@click.pass_obj
def edit_runner(wiring: Wiring, /, which: str, **options: str | None) -> None:
    """Correct an entry. An option given as "" clears its field."""
    registration = wiring.desk.registration
    runner = registration.find(which)
    typed = form_data_of(runner.details, RUNNER_FIELDS) | form_data_from(options)
    warn(f"Saved {registration.correct(runner, typed)}.")


@runner_group.command("pass-number")
@click.argument("number")
@click.argument("other", metavar="OTHER-NUMBER")
@click.option("--with-times", is_flag=True, help="Times go with the numbers.")
@click.pass_obj
def pass_number(wiring: Wiring, number: str, other: str, with_times: bool) -> None:
    """Have two runners trade numbers. Sponsors stay with the person."""
    registration = wiring.desk.registration
    taker = registration.pass_number(registration.find(number), other, with_times)
    warn(f"{taker.name} now has number {taker.number}.")


@runner_group.command("remove")
@click.argument("number")
@click.option("--with-sponsors", is_flag=True, help="Even if they have sponsors.")
@click.pass_obj
def remove_runner(wiring: Wiring, number: str, with_sponsors: bool) -> None:
    """Remove a runner, with their time."""
    registration = wiring.desk.registration
    runner = registration.find(number)
    if not with_sponsors and (count := registration.sponsor_count(runner)):
        raise ClubroomError(
            f"{runner} has {counted(count, 'sponsor')}.", "Add --with-sponsors to remove them too."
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
    desk = wiring.desk
    for runner in list(
        map(desk.registration.find, numbers)
    ):  # So that a wrong one changes nothing.
        desk.marshalling.check_in(str(runner.number), not undo)
        warn(f"{runner} is {'not ' * undo}checked in.")
    if close:
        warn(f"Recorded {counted(desk.marshalling.record_non_starters(), 'non-starter')}.")


@click.command("start-list")
@output_option("a PDF")
@format_option
@click.pass_obj
def start_list(wiring: Wiring, output: Path | None, output_format: str) -> None:
    """List the runners with their waves."""
    starts, field = wiring.desk.marshalling.starts(), wiring.desk.roster.refresh().field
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
    runners = list(map(desk.registration.find, numbers)) or desk.roster.refresh().runners
    save_document(wiring.entry_reports().numbers(desk.marshalling.starts(), runners), output)
