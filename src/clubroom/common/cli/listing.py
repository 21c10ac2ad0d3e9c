"""Printing a command's result as a table, CSV or JSON, as its `--format` option asks."""

import io
import json
import sys
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from operator import itemgetter

import click

from clubroom.common.cli.console import terminal_safe, warn
from clubroom.common.domain.columns import Column, Item, script_rows, script_value
from clubroom.common.files.exports import write_list_as_csv

Row = Mapping[str, object]

_MOST_ROWS_FOR_RICH = 300  # It lays out about a thousand a second.
_GAP_BETWEEN_COLUMNS = 3
_LONGEST_WORD_KEPT_WHOLE = 12
_PIPE_WIDTH = 1000  # So wide that a table which goes to a file or a pipe is not wrapped.

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    show_default=True,
    help="How to show the result.",
)


def show_rows(columns: Sequence[str], rows: Sequence[Row], output_format: str, empty: str) -> None:
    """Print rows that are mappings, as `show_list` does. `columns` names the keys to show."""
    show_list([_column_for(name, rows) for name in columns], rows, output_format, empty)


def show_list(
    columns: Sequence[Column[Item]], items: Sequence[Item], output_format: str, empty: str
) -> None:
    """Print a list in a format. In place of a table with no items, `empty` says how to get some."""
    if output_format == "json":
        _show_json_list(columns, items)
    elif output_format == "csv":
        _show_csv(columns, items)
    elif items:
        _show_table(columns, items)
    else:
        warn(empty)


def show_one(columns: Sequence[Column[Item]], item: Item, output_format: str) -> None:
    """Print one item in a format. Its table has a line for each column that is not blank."""
    if output_format == "json":
        show_json(as_fields(columns, item))
    elif output_format == "csv":
        _show_csv(columns, [item])
    else:
        lines = [[column.heading, column.text(item)] for column in columns if column.text(item)]
        first_line, *other_lines = lines
        show_cells(headings=first_line, sections=[other_lines], numeric=(False, False))


def as_fields(columns: Sequence[Column[Item]], item: Item) -> dict[str, object]:
    """Turn an item into a JSON object, with a member for each column."""
    return {column.name: script_value(column.value(item)) for column in columns}


def show_json(result: object) -> None:
    """Print a result as indented JSON."""
    print(json.dumps(result, indent=2))


def show_cells(
    headings: Sequence[str], sections: Sequence[Sequence[Sequence[str]]], numeric: Sequence[bool]
) -> None:
    """Print a table of texts, in sections of rows that have a rule between them.

    `numeric` says of each column whether it aligns to the right.
    """
    # Slow to load, and no window needs it.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def text(cell: str) -> Text:  # As Text, a name is never read as markup.
        return Text(terminal_safe(cell, sys.stdout.encoding))

    table = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False)
    console = Console(width=None if sys.stdout.isatty() else _PIPE_WIDTH)
    rows = [headings, *(cells for section in sections for cells in section)]
    widths = _widths_that_keep_words_whole(rows, console.width)
    for heading, is_numeric, width in zip(headings, numeric, widths, strict=True):
        table.add_column(
            text(heading),
            justify="right" if is_numeric else "left",
            overflow="fold",
            max_width=width,
        )
    for section in sections:
        for cells in section:
            table.add_row(*map(text, cells))
        table.add_section()
    console.print(table)


def _widths_that_keep_words_whole(rows: Sequence[Sequence[str]], room: int) -> Sequence[int | None]:
    """Narrow the widest columns to fit, but none so far as to break a date or a short word.

    Rich would narrow them all alike. It is left to do so, with None, if nothing else fits.
    """
    from rich.cells import cell_len

    columns = list(zip_longest(*rows, fillvalue=""))
    room -= _GAP_BETWEEN_COLUMNS * (len(columns) - 1)
    widths = [min(room, max(map(cell_len, cells))) for cells in columns]
    longest_words = [max(map(cell_len, " ".join(cells).split()), default=0) for cells in columns]
    narrowest = [min(length, _LONGEST_WORD_KEPT_WHOLE) for length in longest_words]
    if not sum(narrowest) <= room < sum(widths):
        return [None] * len(columns)
    while sum(widths) > room:
        can_narrow = [index for index, width in enumerate(widths) if width > narrowest[index]]
        widths[max(can_narrow, key=widths.__getitem__)] -= 1
    return widths


def _column_for(key: str, rows: Sequence[Row]) -> Column[Row]:
    heading = key.replace("_", " ").capitalize()
    is_number = any(type(row[key]) in (int, float) for row in rows)
    return Column(key, heading, itemgetter(key), is_number=is_number)


def _show_json_list(columns: Sequence[Column[Item]], items: Sequence[Item]) -> None:
    """Print an item to a line, since indenting would make the encoder ten times slower."""
    if not items:
        print("[]")
        return
    names = [column.name for column in columns]
    lines = (json.dumps(dict(zip(names, row, strict=True))) for row in script_rows(columns, items))
    print("[\n  " + ",\n  ".join(lines) + "\n]")


def _show_csv(columns: Sequence[Column[Item]], items: Sequence[Item]) -> None:
    if sys.stdout.isatty():
        text = io.StringIO()
        write_list_as_csv(text, columns, items)
        print(terminal_safe(text.getvalue(), sys.stdout.encoding), end="")
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # In the system's own encoding, names might lose letters.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    write_list_as_csv(sys.stdout, columns, items)


def _show_table(columns: Sequence[Column[Item]], items: Sequence[Item]) -> None:
    headings = [column.heading for column in columns]
    numeric = [column.is_number for column in columns]
    rows = [[column.text(item) for column in columns] for item in items]
    if len(rows) > _MOST_ROWS_FOR_RICH:
        _show_long_table(headings, rows, numeric)
    else:
        show_cells(headings, [rows], numeric)


def _show_long_table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[bool]
) -> None:
    """Print a table by padding its cells, which is far quicker than rich."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    cell_formats = []
    for width, is_numeric in zip(widths, numeric, strict=True):
        alignment = ">" if is_numeric else "<"
        cell_formats.append(f"{{:{alignment}{width}}}")  # Such as {:>12}.
    row_format = "   ".join(cell_formats)
    rule = ["-" * width for width in widths]
    for cells in (headings, rule, *rows):
        print(terminal_safe(row_format.format(*cells).rstrip(), sys.stdout.encoding))
