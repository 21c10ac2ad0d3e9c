"""A list's columns, defined once for the window, the terminal, exports and paper."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import ignore_progress, in_batches
from clubroom.common.domain.text import searchable

Item = TypeVar("Item")

_PLAIN = frozenset((type(None), str, int, float, bool, list, dict))


class Column(NamedTuple, Generic[Item]):
    """`name` is what scripts see. `share` is its part of the spare width, if it may have any."""

    name: str
    heading: str
    value: Callable[[Item], Any]
    is_number: bool = False
    share: int = 0
    order: Callable[[Item], Any] | None = None

    def sort_key(self, item: Item) -> Any:
        """By the value, unless there is an `order`. None is a blank."""
        value = (self.order or self.value)(item)
        return searchable(value) if isinstance(value, str) else value

    def text(self, item: Item) -> str:
        return display_text(self.value(item))


def text_column(name: str, heading: str, path: str = "", share: int = 0) -> Column[Any]:
    """For the attribute at `path`, or else the one of that name."""
    return Column(name, heading, attrgetter(path or name), share=share)


def number_column(name: str, heading: str, path: str = "") -> Column[Any]:
    return Column(name, heading, attrgetter(path or name), is_number=True)


def pick_columns(columns: Sequence[Column[Item]], names: str) -> list[Column[Item]]:
    by_name = {each.name: each for each in columns}
    return [by_name[name] for name in names.split()]


def display_text(value: object) -> str:
    if value is None or value is False:
        return ""
    if value is True:
        return "Yes"
    if type(value) is date:
        day, month, year = date_in_words(value).split()
        return f"{day} {month[:3]} {year}"
    return str(value)


def script_value(value: object) -> object:
    """As JSON has it: dates in ISO 8601, and money as a string such as "12.50"."""
    if type(value) in _PLAIN:
        return value
    return str(value.pounds if isinstance(value, Money) else value)


def script_rows(
    columns: Sequence[Column[Item]], items: Sequence[Item]
) -> Iterator[tuple[object, ...]]:
    """A column at a time, since most need no converting."""
    for batch in in_batches(items, ignore_progress):
        values = (list(map(column.value, batch)) for column in columns)
        yield from zip(
            *(
                each if _PLAIN.issuperset(map(type, each)) else map(script_value, each)
                for each in values
            ),
            strict=True,
        )
