"""The commands for runners, their times and the results."""

from pathlib import Path

import click

from clubroom.common.commands import options_for, output_option, save_document, typed_in
from clubroom.common.console import say, warn
from clubroom.common.errors import ClubroomError
from clubroom.common.forms import as_typed
from clubroom.common.listing import format_option, show_list, show_one
from clubroom.common.text import counted, listed, searchable
from clubroom.race.cli.wiring import Wiring
from clubroom.race.controller.fields import RUNNER_FIELDS, read_category
from clubroom.race.model.results import unplaced
from clubroom.race.views import columns
from clubroom.race.views.publishing import publish_results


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
    shown = columns.RUNNER_IN_BRIEF if output_format == "table" else columns.RUNNER
    empty = "No runner matches." if search else "There are no runners yet. Add or import some."
    show_list(shown, [unplaced(roster.race, each) for each in runners], output_format, empty)


@runner_group.command("show")
@click.argument("number")
@format_option
@click.pass_obj
def show_runner(wiring: Wiring, number: str, output_format: str) -> None:
    """Show all that is known of one runner."""
    runner = wiring.desk.registration.find(number)
    show_one(columns.RUNNER, unplaced(wiring.desk.settings.race(), runner), output_format)


@runner_group.command("add")
@options_for(RUNNER_FIELDS, is_new=True, race_class="class")
@click.pass_obj
def add_runner(wiring: Wiring, /, **options: str | None) -> None:
    """Enter a runner, and print their number."""
    registration, typed = wiring.desk.registration, typed_in(options)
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
    typed = as_typed(runner.details, RUNNER_FIELDS) | typed_in(options)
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
    runner = wiring.desk.timekeeping.record(typed_in(options))
    warn(f"Recorded {runner.outcome} for {runner}.")


@time_group.command("clear")
@click.argument("number")
@click.pass_obj
def clear_time(wiring: Wiring, number: str) -> None:
    """Take back a time or a status."""
    wiring.desk.timekeeping.clear(wiring.desk.registration.find(number))


@click.command("results")
@click.option("--class", "race_class", help="Only runner or wheelchair.")
@click.option("--sex", help="Only F, M or X.")
@click.option("--band", metavar="AGE", help="Only the band that holds this age.")
@output_option("CSV, XLSX, HTML or PDF, by its extension")
@format_option
@click.pass_obj
def results_command(
    wiring: Wiring, /, output: Path | None, output_format: str, **options: str | None
) -> None:
    """List or publish the finishers in order."""
    results = wiring.desk.roster.refresh().results
    category = read_category(results.race, typed_in(options))
    if output and output.suffix.lower() == ".pdf":
        save_document(wiring.reports().results(results, category), output)
    elif output:
        publish_results(results, category, output)
        warn(f"Saved {counted(len(results.of(category)), 'finisher')} to {output}.")
    else:
        shown = columns.RESULT_IN_BRIEF if output_format == "table" else columns.RESULT
        show_list(shown, results.of(category), output_format, "There are no finishers yet.")
