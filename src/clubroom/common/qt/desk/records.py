"""Searchable, sortable lists that stay quick with tens of thousands of rows."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Generic

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHeaderView, QWidget

from clubroom.common.domain.columns import Column, Item
from clubroom.common.domain.text import counted, searchable
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.record_table import ItemModel, RecordTable
from clubroom.common.qt.layout import column, group
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Paragraph


class RecordList(QWidget, Generic[Item]):
    """A table of items, or words on how to fill it. The page decides where `search` goes.

    `identify` tells which item is still the selected one after a refresh. A search looks through
    `search_text`, which is every column unless it is given.
    """

    selection_changed = Signal()
    activated = Signal()
    removal_requested = Signal()

    def __init__(
        self,
        theme: Theme,
        name: str,
        columns: Sequence[Column[Item]],
        identify: Callable[[Item], object] = attrgetter("identity"),
        search_text: Callable[[Item], str] | None = None,
        header: QHeaderView | None = None,
    ) -> None:
        super().__init__()
        self._identify = identify
        self._search_text = search_text or self._all_cells
        self._items: Sequence[Item] = ()
        self._in_order: Sequence[Item] = ()
        self._if_empty = ""
        self._model = ItemModel(columns)
        self.table = RecordTable(theme, self._model)
        if header:
            self.table.setHorizontalHeader(header)
            header.setSectionsClickable(True)
        self.table.setAccessibleName(name)
        self.table.selectionModel().selectionChanged.connect(self.selection_changed)
        self.table.doubleClicked.connect(self.activated)
        self.table.enter_pressed.connect(self.activated)
        self.table.delete_pressed.connect(self.removal_requested)
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by)
        for position, each in enumerate(columns):
            action = QAction(f"Sort by {each.heading.lower()}", self.table)
            action.triggered.connect(partial(self._sort_by_menu, position))
            self.table.addAction(action)
        self.search = LineInput("Search", ())
        self.search.setParent(self)
        self.search.hide()
        self.search.setAccessibleName(f"Search {name.lower()}")
        self.search.textChanged.connect(self._show_matches)
        self.search.returnPressed.connect(self.table.setFocus)
        self._advice = Paragraph(ink="muted", centred=True)
        self._empty = group(column(None, self._advice, None))
        self.setLayout(column(self.table, self._empty))

    @property
    def shown(self) -> Sequence[Item]:
        return self._model.items

    @property
    def selection(self) -> list[Item]:
        return [each for rows in self._selected_rows() for each in self.shown[rows]]

    @property
    def selected(self) -> Item | None:
        ranges = self._selected_rows()
        return self.shown[ranges[0].start] if ranges else None

    def tally(self, singular: str, plural: str = "") -> str:
        """`3 of 120 runners`."""
        count = counted(len(self._items), singular, plural)
        return count if len(self.shown) == len(self._items) else f"{len(self.shown):,} of {count}"

    def show_items(self, items: Sequence[Item], if_empty: str) -> None:
        self._items, self._if_empty = items, if_empty
        self._in_order = self._model.in_order(items)
        self._show_matches(keeps_place=True)

    def select(self, item: Item) -> None:
        """Bring it into view, even if a search was hiding it."""
        if self._row_of(item) is None:
            self.search.clear()
        if (row := self._row_of(item)) is not None:
            self.table.selectRow(row)

    def _selected_rows(self) -> list[slice]:
        selection = self.table.selectionModel().selection()
        ranges = (selection.at(index) for index in range(selection.count()))
        return [slice(*ends) for ends in sorted((r.top(), r.bottom() + 1) for r in ranges)]

    def _row_of(self, item: Item | None) -> int | None:
        if item is None:
            return None
        wanted, identities = self._identify(item), map(self._identify, self.shown)
        return next((row for row, each in enumerate(identities) if each == wanted), None)

    def _all_cells(self, item: Item) -> str:
        return searchable(" ".join(each.text(item) for each in self._model.columns))

    def _sort_by_menu(self, position: int, _checked: bool = False) -> None:
        self._sort_by(position)

    def _sort_by(self, position: int) -> None:
        self._model.turn_order(position)
        self._in_order = self._model.in_order(self._items)
        self._show_matches()

    def _show_matches(self, _: str = "", keeps_place: bool = False) -> None:
        before, old_row = self.selected, self.table.currentIndex().row()
        place, items = self.table.verticalScrollBar().value(), self._in_order
        for word in searchable(self.search.text()).split():
            items = [each for each in items if word in self._search_text(each)]
        was_blocked = self.blockSignals(True)
        self._model.replace(items)
        self.table.fit_columns()
        self._advice.setText("Nothing matches the search." if self._items else self._if_empty)
        self.table.setVisible(bool(items))
        self._empty.setVisible(not items)
        if items:
            if (row := self._row_of(before) if keeps_place else 0) is None:
                row = max(0, min(old_row, len(items) - 1))  # It has gone, so take its neighbour.
            self.table.selectRow(row)
            if keeps_place:
                self.table.verticalScrollBar().setValue(place)
        self.blockSignals(was_blocked)
        self.selection_changed.emit()
