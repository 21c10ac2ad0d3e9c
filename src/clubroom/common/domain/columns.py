"""A list's columns, defined once for the window, the terminal, exports and paper."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import ignore_progress, in_batches
from clubroom.common.domain.text import natural_order

Item = TypeVar("Item")

_JSON_TYPES = frozenset((type(None), str, int, float, bool, list, dict))


class Column(NamedTuple, Generic[Item]):
    """One column of a list: what it is called, and how to get its value from each item.

    Scripts see its `name`, and people its `heading`. `share` is its part of any spare width, and 0
    keeps it narrow. `order` gives what to sort by, where that is not the value.
    """

    name: str
    heading: str
    value: Callable[[Item], Any]
    is_number: bool = False
    share: int = 0
    order: Callable[[Item], Any] | None = None

    def sort_key(self, item: Item) -> Any:
        """Return what the item is sorted by, with text in natural order. None is a blank."""
        key = self.order(item) if self.order else self.value(item)
        return natural_order(key) if isinstance(key, str) else key

    def text(self, item: Item) -> str:
        """Return the item's cell as people read it."""
        return display_text(self.value(item))


def text_column(name: str, heading: str, path: str = "", share: int = 0) -> Column[Any]:
    """Define a column that shows an attribute: the one at the dotted `path`, or else `name`."""
    return Column(name, heading, attrgetter(path or name), share=share)


def number_column(name: str, heading: str, path: str = "") -> Column[Any]:
    """Define a column like `text_column`'s, but aligned to the right."""
    return Column(name, heading, attrgetter(path or name), is_number=True)


def pick_columns(columns: Sequence[Column[Item]], names: str) -> list[Column[Item]]:
    """Choose columns by their names, which are separated by spaces, and in that order."""
    by_name = {column.name: column for column in columns}
    return [by_name[name] for name in names.split()]


def display_text(value: object) -> str:
    """Write a cell's value for people: `Yes` or a blank for a flag, `18 Apr 2027` for a date."""
    if value is None or value is False:
        return ""
    if value is True:
        return "Yes"
    if type(value) is date:  # Which a datetime is not.
        day, month, year = date_in_words(value).split()
        return f"{day} {month[:3]} {year}"
    return str(value)


def script_value(value: object) -> object:
    """Convert a cell's value for JSON or CSV: a date to ISO 8601, and money to text as "12.50"."""
    if type(value) in _JSON_TYPES:
        return value
    if isinstance(value, Money):
        return str(value.pounds)
    return str(value)


def script_rows(
    columns: Sequence[Column[Item]], items: Sequence[Item]
) -> Iterator[tuple[object, ...]]:
    """Give each item as a row of values for JSON."""
    for batch in in_batches(items, ignore_progress):
        values_by_column = [script_values(column, batch) for column in columns]
        yield from zip(*values_by_column, strict=True)


def script_values(column: Column[Item], items: Sequence[Item]) -> Iterable[object]:
    """Give some items' values in one column, for JSON or CSV.

    A column at a time is quicker than a row at a time, since most columns need no converting.
    """
    values = list(map(column.value, items))
    types = set(map(type, values))
    if types <= _JSON_TYPES:
        return values
    if types.isdisjoint(_JSON_TYPES) and Money not in types:
        return map(str, values)  # What `script_value` would do, without asking of each.
    return map(script_value, values)
