"""Rows on standard output, as a table, CSV or JSON."""

import io
import json
import sys
from collections.abc import Mapping, Sequence
from operator import itemgetter

import click

from clubroom.common.cli.console import terminal_safe, warn
from clubroom.common.domain.columns import Column, Item, script_rows, script_value
from clubroom.common.files.exports import write_csv

Row = Mapping[str, object]

_MOST_ROWS_FOR_RICH = 300  # It lays out about a thousand a second.

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    show_default=True,
    help="How to show the result.",
)


def show_rows(columns: Sequence[str], rows: Sequence[Row], output_format: str, empty: str) -> None:
    """For rows that are mappings. Columns of numbers align right."""
    shown: list[Column[Row]] = [
        Column(
            name,
            name.replace("_", " ").capitalize(),
            itemgetter(name),
            is_number=any(type(row[name]) in (int, float) for row in rows),
        )
        for name in columns
    ]
    show_list(shown, rows, output_format, empty)


def show_list(
    columns: Sequence[Column[Item]], items: Sequence[Item], output_format: str, empty: str
) -> None:
    """In place of a table with no items, `empty` says how to get some."""
    names, rows = [each.name for each in columns], script_rows(columns, items)
    if output_format == "json":
        # An item to a line, since indenting would make the encoder ten times slower.
        lines = (json.dumps(dict(zip(names, row, strict=True))) for row in rows)
        print("[\n  " + ",\n  ".join(lines) + "\n]" if items else "[]")
    elif output_format == "csv":
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # Or names lose letters.
        write_csv(sys.stdout, names, rows)
    elif items:
        cells = [[column.text(item) for column in columns] for item in items]
        headings, numeric = [c.heading for c in columns], [c.is_number for c in columns]
        if len(cells) > _MOST_ROWS_FOR_RICH:
            _show_long_table(headings, cells, numeric)
        else:
            show_cells(headings, [cells], numeric)
    else:
        warn(empty)


def show_one(columns: Sequence[Column[Item]], item: Item, output_format: str) -> None:
    if output_format == "json":
        show_json(as_fields(columns, item))
    elif output_format == "csv":
        show_list(columns, [item], output_format, "")
    else:
        first, *others = ([each.heading, each.text(item)] for each in columns if each.text(item))
        show_cells(first, [others], (False, False))


def as_fields(columns: Sequence[Column[Item]], item: Item) -> dict[str, object]:
    return {column.name: script_value(column.value(item)) for column in columns}


def show_json(result: object) -> None:
    print(json.dumps(result, indent=2))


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
        return Text(terminal_safe(cell, sys.stdout.encoding))

    table = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False)
    for heading, is_numeric in zip(headings, numeric, strict=True):
        table.add_column(text(heading), justify="right" if is_numeric else "left", overflow="fold")
    for section in sections:
        for cells in section:
            table.add_row(*map(text, cells))
        table.add_section()
    Console(width=None if sys.stdout.isatty() else 1000).print(table)


def _show_long_table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[bool]
) -> None:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    layout = "   ".join(
        f"{{:{'>' if is_numeric else '<'}{width}}}"
        for width, is_numeric in zip(widths, numeric, strict=True)
    )
    for cells in (headings, ["-" * width for width in widths], *rows):
        print(terminal_safe(layout.format(*cells).rstrip(), sys.stdout.encoding))
