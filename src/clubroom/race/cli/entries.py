"""The commands for entries: `runner`, `check-in`, `start-list` and `numbers`."""

from collections.abc import Sequence
from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list, show_one
from clubroom.common.cli.printing import save_document
from clubroom.common.domain.columns import Column
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, listed, searchable
from clubroom.common.files.exports import export_list
from clubroom.common.parsing.forms import FormData, form_data_of
from clubroom.race.cli.extra_columns import column_group
from clubroom.race.cli.wiring import Wiring
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.forms.entries import RUNNER_FIELDS, read_entry
from clubroom.race.forms.extra_columns import read_extra_option
from clubroom.race.model.entries.collection_tables import MOST_TABLES
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.column_choice import (
    column_called,
    columns_on_offer,
    usual_column_names,
)
from clubroom.race.views.entries.columns import start_list_columns
from clubroom.race.views.entries.extra_columns import (
    named_for_export,
    whole_entry_columns,
    whole_entry_json_columns,
)
from clubroom.race.views.entries.wording import (
    news_of_correcting,
    warnings_on_entering,
    warnings_on_moving,
    warnings_on_sharing,
)

_MOST_LOOKALIKES_NAMED = 5

_extra_option = click.option(
    "--extra", multiple=True, metavar="HEADING=VALUE", help="What they have in a kept column."
)


@click.group("runner")
def runner_group() -> None:
    """List, show, enter, correct or remove runners."""


runner_group.add_command(column_group)


@runner_group.command("list")
@click.option("--search", default="", help="Part of a name, number, club, costume or kept value.")
@click.option(
    "--column",
    "column_names",
    multiple=True,
    metavar="NAME",
    help="Show only these, such as name, club, wave or a kept column's heading.",
)
@output_option("CSV or XLSX")
@format_option
@click.pass_obj
def list_runners(
    wiring: Wiring,
    search: str,
    column_names: Sequence[str],
    output: Path | None,
    output_format: str,
) -> None:
    """List the runners, by number."""
    roster = wiring.caught_up_desk().roster.refresh()
    runners = roster.runners
    for word in searchable(search).split():
        runners = [each for each in runners if word in roster.search_text(each)]
    rows = [Placing.without_places(roster.race, runner) for runner in runners]
    columns = _list_columns(wiring.desk, column_names, "csv" if output else output_format)
    if output:
        export_list(output, columns, rows)
        warn(f"Saved {counted(len(rows), 'runner')} to {output}.")
        return
    if_empty = "No runner matches." if search else "There are no runners yet. Add or import some."
    show_list(columns, rows, output_format, if_empty)


def _list_columns(
    desk: RaceDesk, names: Sequence[str], output_format: str
) -> list[Column[Placing]]:
    """Give the columns that are named. With none, a table has the usual few, and a script all."""
    roster = desk.roster
    if not names and output_format != "table":
        return _whole_entry_columns(roster.extra_columns, output_format)
    starts = desk.wave_setup.starts()
    on_offer = columns_on_offer(roster.race, roster.extra_columns, starts)
    if names:
        return [named_for_export(column_called(name, on_offer)) for name in names]
    usual = usual_column_names(roster.unsorted_runners, starts)
    return [column for column in on_offer if column.name in usual]


def _whole_entry_columns(kept: Sequence[ExtraColumn], output_format: str) -> list[Column[Placing]]:
    return whole_entry_json_columns() if output_format == "json" else whole_entry_columns(kept)


@runner_group.command("show")
@click.argument("number")
@format_option
@click.pass_obj
def show_runner(wiring: Wiring, number: str, output_format: str) -> None:
    """Show all that is known of one runner."""
    registration = wiring.caught_up_desk().registration
    runner = registration.find(read_number(number))
    race = wiring.desk.settings.race()
    columns = _whole_entry_columns(registration.extra_columns.columns(), output_format)
    if output_format == "table" and not race.has_several_events:
        columns = [column for column in columns if column.name != "event"]
    show_one(columns, Placing.without_places(race, runner), output_format)


def _read_entry(desk: RaceDesk, form: FormData, extra_options: Sequence[str]) -> Entry:
    kept = desk.registration.extra_columns.columns()
    extra = tuple(read_extra_option(option, kept) for option in extra_options)
    return read_entry(form, desk.settings.race().date)._replace(extra=extra)


@runner_group.command("add")
@options_for(RUNNER_FIELDS, is_new=True, race_class="class")
@_extra_option
@click.pass_obj
def add_runner(wiring: Wiring, /, extra: Sequence[str], **options: str | None) -> None:
    """Enter a runner, and print their number."""
    registration = wiring.caught_up_desk().registration
    entry = _read_entry(wiring.desk, form_data_from(options), extra)
    lookalikes = registration.lookalikes(entry)
    runner = registration.register(entry)
    say(str(runner.number))
    for warning in warnings_on_entering(wiring.desk.settings.race(), runner):
        warn(warning)
    wiring.desk.day.log.exchange()  # So that this computer knows that the number is given out.
    if lookalikes:
        warn(f"This may be a duplicate of {listed(lookalikes[:_MOST_LOOKALIKES_NAMED], 'or')}.")


@runner_group.command("edit")
@click.argument("current_number", metavar="NUMBER")
@options_for(RUNNER_FIELDS, race_class="class")
@_extra_option
@click.pass_obj
def edit_runner(
    wiring: Wiring, /, current_number: str, extra: Sequence[str], **options: str | None
) -> None:
    """Correct an entry. An option given as "" clears its field."""
    registration = wiring.desk.registration
    runner = registration.find(read_number(current_number))
    form = form_data_of(runner.details, RUNNER_FIELDS) | form_data_from(options)
    saved = registration.correct(runner, _read_entry(wiring.desk, form, extra))
    warn(news_of_correcting(runner, saved))
    for warning in warnings_on_moving(wiring.desk.settings.race(), runner, saved):
        warn(warning)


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


@runner_group.command("collection-sheets")
@click.option(
    "--tables",
    "table_count",
    type=click.IntRange(1, MOST_TABLES),
    default=1,
    show_default=True,
    help="How many tables hand out numbers.",
)
@click.option(
    "--column", "headings", multiple=True, metavar="HEADING", help="A kept column to show."
)
@output_option("a PDF", required=True)
@click.pass_obj
def collection_sheets(
    wiring: Wiring, table_count: int, headings: Sequence[str], output: Path
) -> None:
    """Print the sheets for collecting numbers, A to Z by surname."""
    registration = wiring.desk.registration
    kept = [registration.extra_columns.find(heading) for heading in headings]
    tables = registration.collection_tables(table_count)
    save_document(wiring.entry_reports().collection_sheets(tables, kept), output)
    for table in tables:
        warn(f"{table.letters}: {counted(len(table.runners), 'runner')}.")
    for warning in warnings_on_sharing(tables, table_count):
        warn(warning)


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
        columns = start_list_columns(wiring.desk.roster.race, starts)
        show_list(columns, field, output_format, "There are no runners.")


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
