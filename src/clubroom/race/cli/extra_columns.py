"""The `runner column` commands, for the columns that a race keeps besides the desk's own."""

import click

from clubroom.common.cli.commands import form_data_from
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.extra_columns import read_extra_column
from clubroom.race.views.entries.extra_columns import (
    SUMMARY_COLUMNS,
    count_columns,
    count_json_columns,
)
from clubroom.race.views.entries.wording import news_of_keeping

_medical_option = click.option(
    "--medical/--no-medical",
    "is_medical",
    default=None,
    help="Whether it shows beside emergency contacts, and on no other sheet.",
)


@click.group("column")
def column_group() -> None:
    """List, add, count or remove kept columns, such as a shirt size."""


@column_group.command("list")
@format_option
@click.pass_obj
def list_columns(wiring: Wiring, output_format: str) -> None:
    """List the kept columns."""
    summaries = wiring.desk.registration.extra_columns.summaries()
    if_empty = "No columns are kept. Add one, or import runners with --keep-rest."
    show_list(SUMMARY_COLUMNS, summaries, output_format, if_empty)


@column_group.command("add")
@click.argument("heading")
@_medical_option
@click.pass_obj
def add_column(wiring: Wiring, /, **options: str | bool | None) -> None:
    """Keep another column. By default it is medical if its heading looks so."""
    column = read_extra_column(form_data_from(options))
    warn(news_of_keeping(wiring.desk.registration.extra_columns.add(column)))


@column_group.command("edit")
@click.argument("heading")
@_medical_option
@click.pass_obj
def edit_column(wiring: Wiring, heading: str, is_medical: bool | None) -> None:
    """Say whether a column is medical."""
    if is_medical is None:
        raise click.UsageError("Give --medical or --no-medical.")
    setup = wiring.desk.registration.extra_columns
    warn(news_of_keeping(setup.set_medical(setup.find(heading), is_medical)))


@column_group.command("count")
@click.argument("heading")
@format_option
@click.pass_obj
def count_column(wiring: Wiring, heading: str, output_format: str) -> None:
    """Count the runners who have each value, such as each shirt size."""
    setup = wiring.desk.registration.extra_columns
    counts = setup.summary_of(setup.find(heading)).counts
    race = wiring.desk.roster.race
    if output_format == "json":
        columns = count_json_columns(race)
    else:
        columns = count_columns(race, blank="Not given" if output_format == "table" else None)
    show_list(columns, counts, output_format, "There are no runners.")


@column_group.command("remove")
@click.argument("heading")
@click.option("--with-values", is_flag=True, help="Even if runners have something in it.")
@click.pass_obj
def remove_column(wiring: Wiring, heading: str, with_values: bool) -> None:
    """Stop keeping a column."""
    setup = wiring.desk.registration.extra_columns
    column = setup.find(heading)
    filled_in = setup.summary_of(column).filled_in
    if filled_in and not with_values:
        raise ClubroomError(
            f"{counted(filled_in, 'runner has', 'runners have')} something under {column}.",
            "Add --with-values to erase that too.",
        )
    setup.remove(column)
    warn(f"Removed {column}.")
