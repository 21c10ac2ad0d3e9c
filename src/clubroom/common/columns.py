"""A list's columns, defined once for the window, the terminal, exports and paper."""

from collections.abc import Callable
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar

from clubroom.common.dates import spelled
from clubroom.common.money import Money
from clubroom.common.text import searchable

Item = TypeVar("Item")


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
        return for_people(self.value(item))


def for_people(value: object) -> str:
    if value is None or value is False:
        return ""
    if value is True:
        return "Yes"
    if type(value) is date:
        day, month, year = spelled(value).split()
        return f"{day} {month[:3]} {year}"
    return str(value)


def for_scripts(value: Any) -> str | int | None:
    """As JSON has it: dates in ISO 8601, and money as a string such as "12.50"."""
    if value is None or type(value) in (str, int, bool):
        return value  # type: ignore[no-any-return]
    if isinstance(value, date):
        return value.isoformat()
    return str(value.pounds if isinstance(value, Money) else value)
