"""The commands for results: `results`, `slip`, `declare` and `publish`."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, output_option
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.cli.printing import save_document
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.common.speed_tricks import stop_collecting_garbage
from clubroom.race.cli.wiring import Wiring, write_live_page
from clubroom.race.controller.results.live_page import LivePage
from clubroom.race.forms.results import power_of_10_fields, read_selection
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.results.placings import Results, Selection
from clubroom.race.model.results.power_of_10 import PowerOf10Return, urn_column_among
from clubroom.race.views.results.columns import (
    brief_result_columns,
    exported_result_columns,
    json_result_columns,
    split_result_columns,
)
from clubroom.race.views.results.power_of_10 import save_power_of_10
from clubroom.race.views.results.publishing import publish_results
from clubroom.race.views.results.wording import results_title

_SECONDS_BETWEEN_UPDATES = 1


@click.command("results")
@click.option("--event", metavar="NAME", help="Only this event.")
@click.option("--class", "race_class", help="Only runner or wheelchair.")
@click.option("--sex", help="Only F, M or X.")
@click.option("--band", metavar="AGE|NAME", help="Only this category, or that of this age.")
@click.option("--all", "with_non_finishers", is_flag=True, help="Add those who did not finish.")
@output_option("CSV, XLSX, HTML or PDF, by its extension")
@format_option
@click.option("--power-of-10", is_flag=True, help="Save the XLSX or CSV that Power of 10 asks for.")
@click.option("--licence", metavar="NUMBER", help="For Power of 10: the race's licence number.")
@click.option(
    "--urn-column",
    metavar="HEADING",
    help="For Power of 10: the kept column of registration numbers, if it is not recognised.",
)
@click.pass_obj
def list_results(
    wiring: Wiring,
    /,
    with_non_finishers: bool,
    output: Path | None,
    output_format: str,
    power_of_10: bool,
    **options: str | None,
) -> None:
    """List or publish the finishers in order, event by event."""
    stop_collecting_garbage()
    form = form_data_from(options)
    if power_of_10:
        if not output or with_non_finishers or form.keys() & {"race_class", "sex", "band"}:
            raise click.UsageError(
                "--power-of-10 needs --output, and can't go with --all, --class, --sex or --band."
            )
        _save_for_power_of_10(wiring, form, output)
        return
    if form.keys() & {"licence", "urn_column"}:
        raise click.UsageError("--licence and --urn-column go with --power-of-10.")

    results = wiring.results()
    selection = read_selection(results.race, form)
    if output and output.suffix.lower() == ".pdf":
        report = wiring.result_reports().results(results, selection, with_non_finishers)
        save_document(report, output)
    elif output:
        publish_results(results, selection, with_non_finishers, output)
        saved = counted(len(results.of(selection)), "finisher")
        if with_non_finishers:
            saved += f" and {len(results.unplaced(selection)):,} not finished"
        warn(f"Saved {saved} to {output}.")
    elif output_format == "table":
        _show_tables(results, selection, with_non_finishers)
    else:
        columns_of = json_result_columns if output_format == "json" else exported_result_columns
        columns = columns_of(results.race)
        show_list(columns, results.listed(selection, with_non_finishers), output_format, "")


def _show_tables(results: Results, selection: Selection, with_non_finishers: bool) -> None:
    """Print a table for each event, under its name if the race has several, and any splits."""
    parts = results.by_event(selection, with_non_finishers)
    if not parts:
        warn("There are no finishers yet.")
    for part in parts:
        if part is not parts[0]:
            say("")
        if results.race.has_several_events:
            say(results_title(results.race, selection._replace(event=part.event)))
        show_list(brief_result_columns([part.event]), part.placings, "table", "")
        if with_splits := [each for each in part.placings if each.runner.splits]:
            say("")
            show_list(split_result_columns([part.event]), with_splits, "table", "")


def _save_for_power_of_10(wiring: Wiring, form: FormData, output: Path) -> None:
    results = wiring.results()
    headings = wiring.desk.standings.shareable_headings()
    details = read_form(power_of_10_fields(headings), form, urn_column=urn_column_among(headings))
    race_return = PowerOf10Return(results, read_selection(results.race, form).event, **details)
    save_power_of_10(race_return, output)
    warn(f"Saved {output}.")
    for remark in race_return.remarks():
        warn(remark)


@click.command()
@click.argument("numbers", metavar="NUMBER...", nargs=-1, required=True)
@output_option("a PDF", required=True)
@click.pass_obj
def slip(wiring: Wiring, numbers: Sequence[str], output: Path) -> None:
    """Print finishers' result slips: one small, or eight to a sheet."""
    runners = [wiring.desk.registration.find(read_number(number)) for number in numbers]
    results = wiring.results()
    slips = wiring.result_reports().slips(results, runners)
    save_document(slips, output)
    for warning in slips.warnings:
        warn(warning)


@click.command()
@click.argument("standing", type=click.Choice(["final", "provisional"]))
@click.pass_obj
def declare(wiring: Wiring, standing: str) -> None:
    """Say that the results are final, or provisional again."""
    are_final = standing == "final"
    unresolved = wiring.desk.unresolved() if are_final else []
    wiring.desk.settings.declare_results(are_final)
    warn(f"The results are {standing}.")
    if unresolved:
        warn("But not everything is settled:")
        wiring.warn_of(unresolved)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.pass_obj
def publish(wiring: Wiring, file: Path) -> None:
    """Rewrite a web page of the results as they change, until Ctrl-C."""
    page = LivePage(wiring.desk.standings, str(file), write_live_page)
    page.update()
    warn(f"Rewriting {file} as finishers arrive. Ctrl-C stops.")
    last_warnings: list[str] = []  # Trouble that lasts is told once, not every second.
    with suppress(KeyboardInterrupt):
        while True:
            try:
                warnings = [str(notice) for notice in page.update().notices]
            except StorageError as error:
                warnings = [str(error)]
            for warning in warnings:
                if warning not in last_warnings:
                    warn(warning)
            last_warnings = warnings
            time.sleep(_SECONDS_BETWEEN_UPDATES)
