"""Rows on standard output, as a table, CSV or JSON."""

import csv
import json
import sys
from collections.abc import Mapping, Sequence

import click

from clubroom.common.console import warn

Row = Mapping[str, object]

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    show_default=True,
    help="How to show the result.",
)


def show_rows(columns: Sequence[str], rows: Sequence[Row], output_format: str, empty: str) -> None:
    """Print the rows. In place of a table with none, `empty` says how to get some."""
    if output_format == "json":
        print(json.dumps(rows, indent=2))
    elif output_format == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(columns)
        writer.writerows([_as_cell(row[column]) for column in columns] for row in rows)
    elif rows:
        show_table(columns, rows)
    else:
        warn(empty)


def show_table(columns: Sequence[str], rows: Sequence[Row]) -> None:
    # Slow to load, and no window needs it.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        is_numeric = any(isinstance(row[column], int | float) for row in rows)
        heading = column.replace("_", " ").capitalize()
        table.add_column(heading, justify="right" if is_numeric else "left", overflow="fold")
    for row in rows:  # As Text, a name is never read as markup.
        table.add_row(*(Text("" if row[each] is None else str(row[each])) for each in columns))
    Console(width=None if sys.stdout.isatty() else 1000).print(table)


def _as_cell(value: object) -> object:
    """Keep a spreadsheet from running someone's text as a formula."""
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
