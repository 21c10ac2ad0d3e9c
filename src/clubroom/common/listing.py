"""Rows on standard output, as a table, CSV or JSON."""

import csv
import json
import sys
from collections.abc import Mapping, Sequence

import click

from clubroom.common.console import legible, warn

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
        show_json(rows)
    elif output_format == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(columns)
        writer.writerows([_as_cell(row[column]) for column in columns] for row in rows)
    elif rows:
        show_table(columns, rows)
    else:
        warn(empty)


def show_json(result: object) -> None:
    print(json.dumps(result, indent=2))


def show_table(columns: Sequence[str], rows: Sequence[Row]) -> None:
    """Columns of numbers align right."""
    numeric = [any(isinstance(row[each], int | float) for row in rows) for each in columns]
    headings = [column.replace("_", " ").capitalize() for column in columns]
    cells = [["" if row[each] is None else str(row[each]) for each in columns] for row in rows]
    show_cells(headings, [cells], numeric)


def show_cells(
    headings: Sequence[str], sections: Sequence[Sequence[Sequence[str]]], numeric: Sequence[bool]
) -> None:
    """A table of ready texts, with a rule between its sections."""
    # Slow to load, and no window needs it.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def text(cell: str) -> Text:  # As Text, a name is never read as markup.
        return Text(legible(cell, sys.stdout.encoding))

    table = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False)
    for heading, is_numeric in zip(headings, numeric, strict=True):
        table.add_column(text(heading), justify="right" if is_numeric else "left", overflow="fold")
    for section in sections:
        for cells in section:
            table.add_row(*map(text, cells))
        table.add_section()
    Console(width=None if sys.stdout.isatty() else 1000).print(table)


def _as_cell(value: object) -> object:
    """Keep a spreadsheet from running someone's text as a formula."""
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
