"""The order in which a list of records is shown."""

import heapq
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from clubroom.common.domain.columns import Column, Item
from clubroom.common.domain.progress import ignore_progress, in_batches

# A list with more rows than this takes long enough to sort for someone to notice.
LONG_LIST = 5000


class _SortedItems(NamedTuple, Generic[Item]):
    """Some items as they were sorted, with the column and the direction."""

    position: int
    is_descending: bool
    items: Sequence[Item]
    unsorted_items: Sequence[Item]


class SortOrder(Generic[Item]):
    """The column that a list is sorted by, if any, and in which direction.

    It sorts the items itself, since Qt's proxy model takes 500 times as long over Python rows.
    """

    def __init__(self, columns: Sequence[Column[Item]]) -> None:
        self._columns = columns
        self._position: int | None = None
        self._is_descending = False
        self._sorted_ahead: _SortedItems[Item] | None = None

    def choose_column(self, position: int) -> None:
        """Sort upwards by this column, or reverse the direction if it is already the sorted one."""
        if position == self._position:
            self._is_descending = not self._is_descending
        else:
            self._position = position
            self._is_descending = False

    @property
    def headings(self) -> list[str]:
        """The columns' headings, with an arrow after that of the sorted column."""
        headings = [column.heading for column in self._columns]
        if self._position is not None:
            headings[self._position] += " ↓" if self._is_descending else " ↑"
        return headings

    def applied_to(self, items: Sequence[Item]) -> Sequence[Item]:
        """Return the items in this order. Blanks come last, whichever the direction."""
        if self._position is None:
            return items
        ahead = self._sorted_ahead
        if ahead and (ahead.position, ahead.is_descending) == (self._position, self._is_descending):
            if items is ahead.unsorted_items:
                return ahead.items
            # They may be some of those that were sorted ahead, and can then be picked out.
            wanted = set(map(id, items))
            in_order = [item for item in ahead.items if id(item) in wanted]
            if len(in_order) == len(items):
                return in_order
        return self._sorted(items, self._position, self._is_descending)

    def sort_ahead(self, items: Sequence[Item]) -> None:
        """Sort a long list on any thread, so that `applied_to` is quick for it or a part of it."""
        position, is_descending = self._position, self._is_descending
        self._sorted_ahead = None
        if position is not None and len(items) > LONG_LIST:
            in_order = self._sorted(items, position, is_descending)
            self._sorted_ahead = _SortedItems(position, is_descending, in_order, items)

    def _sorted(self, items: Sequence[Item], position: int, is_descending: bool) -> list[Item]:
        keys = list(map(self._columns[position].sort_key, items))
        filled_rows = [row for row, key in enumerate(keys) if key is not None]
        filled_rows = _sorted_in_parts(filled_rows, keys.__getitem__, is_descending)
        blanks = [item for item, key in zip(items, keys, strict=True) if key is None]
        return [items[row] for row in filled_rows] + blanks


def _sorted_in_parts(rows: list[int], key: Callable[[int], Any], is_descending: bool) -> list[int]:
    """Sort in parts and merge them, since the window can't answer during a call of `sorted`."""
    parts = [
        sorted(part, key=key, reverse=is_descending) for part in in_batches(rows, ignore_progress)
    ]
    return list(heapq.merge(*parts, key=key, reverse=is_descending))
