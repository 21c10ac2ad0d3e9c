"""The commands for results: `results`, `slip`, `declare` and `publish`."""

import time
from contextlib import suppress
from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, output_option, save_document
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import counted
from clubroom.common.speed_tricks import stop_collecting_garbage
from clubroom.race.cli.wiring import Wiring, write_live_page
from clubroom.race.controller.results.live_page import LivePage
from clubroom.race.forms.results import read_selection
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.views.results.columns import BRIEF_RESULT_COLUMNS, RESULT_COLUMNS
from clubroom.race.views.results.publishing import publish_results

_SECONDS_BETWEEN_UPDATES = 1


@click.command("results")
@click.option("--event", metavar="NAME", help="Only this event.")
@click.option("--class", "race_class", help="Only runner or wheelchair.")
@click.option("--sex", help="Only F, M or X.")
@click.option("--band", metavar="AGE|NAME", help="Only this category, or that of this age.")
@output_option("CSV, XLSX, HTML or PDF, by its extension")
@format_option
@click.pass_obj
def list_results(
    wiring: Wiring, /, output: Path | None, output_format: str, **options: str | None
) -> None:
    """List or publish the finishers in order."""
    stop_collecting_garbage()
    results = wiring.results()
    selection = read_selection(results.race, form_data_from(options))
    if output and output.suffix.lower() == ".pdf":
        save_document(wiring.result_reports().results(results, selection), output)
    elif output:
        publish_results(results, selection, output)
        warn(f"Saved {counted(len(results.of(selection)), 'finisher')} to {output}.")
    else:
        columns = BRIEF_RESULT_COLUMNS if output_format == "table" else RESULT_COLUMNS
        show_list(columns, results.of(selection), output_format, "There are no finishers yet.")


@click.command()
@click.argument("number")
@output_option("a PDF", required=True)
@click.pass_obj
def slip(wiring: Wiring, number: str, output: Path) -> None:
    """Print one finisher's result."""
    runner = wiring.desk.registration.find(read_number(number))
    results = wiring.results()
    save_document(wiring.result_reports().slip(results, runner), output)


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
