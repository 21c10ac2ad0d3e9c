"""Searchable, sortable lists that stay quick with tens of thousands of rows."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Generic

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHeaderView, QWidget

from clubroom.common.domain.columns import Column, Item
from clubroom.common.domain.text import counted, searchable
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.record_table import RecordTable
from clubroom.common.qt.desk.sort_order import LONG_LIST, SortOrder
from clubroom.common.qt.layout import column, group
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table_model import TableModel
from clubroom.common.qt.widgets import Paragraph


class RecordList(QWidget, Generic[Item]):
    """A searchable, sortable table of items, which shows advice in its place while it is empty.

    Its `search` field is hidden until the page puts it somewhere. A search looks through an
    item's `search_text`, which is by default the text of all its cells. `identify` tells which
    item is still the selected one after the items have been loaded again.
    """

    selection_changed = Signal()
    # Enter or a double click on the selected item.
    activated = Signal()
    # Delete on the selected item.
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
        self._search_text = search_text or self._text_of_all_cells
        self._columns = list(columns)
        self._sort_order = SortOrder(self._columns)
        self._items: Sequence[Item] = ()
        self._sorted_items: Sequence[Item] = ()
        self._if_empty = ""
        self._model = TableModel(self._columns)
        self.table = RecordTable(theme, self._model)
        self._set_up_table(name, header)
        self.search = LineInput("Search")
        self._set_up_search(name)
        self._advice = Paragraph(ink="muted", centred=True)
        self._empty = group(column(None, self._advice, None))
        self.setLayout(column(self.table, self._empty))

    @property
    def shown(self) -> Sequence[Item]:
        """The items that match the search, in the order of their rows."""
        return self._model.items

    @property
    def selection(self) -> list[Item]:
        """All the selected items, from the top down."""
        shown = self.shown
        return [shown[row] for rows in self._selected_ranges() for row in rows]

    @property
    def selected(self) -> Item | None:
        """The topmost selected item, if any is selected."""
        ranges = self._selected_ranges()
        return self.shown[ranges[0].start] if ranges else None

    def tally(self, noun: str) -> str:
        """Count the items in words: `120 runners`, or during a search `3 of 120 runners`."""
        total = counted(len(self._items), noun)
        if len(self.shown) == len(self._items):
            return total
        return f"{len(self.shown):,} of {total}"

    def show_items(self, items: Sequence[Item], if_empty: str) -> None:
        """Show these items, or the words `if_empty` when there are none.

        The search, the order, the selected item and the place in the list are all kept.
        """
        self._items = items
        self._if_empty = if_empty
        self._sorted_items = self._sort_order.applied_to(items)
        was_selected = self.selected
        old_row = self.table.currentIndex().row()
        scroll_position = self.table.verticalScrollBar().value()
        with QSignalBlocker(self):  # So that the page hears only of the final selection.
            self._show_matches()
            if self.shown:
                row = self._row_of(was_selected)
                if row is None:  # The item has gone, so take its neighbour.
                    row = max(0, min(old_row, len(self.shown) - 1))
                self.table.selectRow(row)
                self.table.verticalScrollBar().setValue(scroll_position)
        self.selection_changed.emit()

    def sort_ahead(self, items: Sequence[Item]) -> None:
        """Do the slow part of showing a long list. Call it in a page's `load`."""
        self._sort_order.sort_ahead(items)

    def show_columns(self, columns: Sequence[Column[Item]]) -> None:
        """Change to these columns. The order is kept only if their headings stay the same."""
        has_same_headings = _headings(columns) == _headings(self._columns)
        if has_same_headings:
            self._columns[:] = columns  # The model and the sort order share this very list.
            return
        self._columns = list(columns)
        was_selected = self.selected
        self._sort_order = SortOrder(self._columns)
        self._model = TableModel(self._columns)
        self.table.show_model(self._model)
        self._follow_model()
        self.show_items(self._items, self._if_empty)
        if was_selected is not None:
            self.select(was_selected)

    def select(self, item: Item) -> None:
        """Select an item and bring it into view, clearing any search that was hiding it."""
        row = self._row_of(item)
        if row is None:
            self.search.clear()
            row = self._row_of(item)
        if row is not None:
            self.table.selectRow(row)

    def _set_up_table(self, name: str, header: QHeaderView | None) -> None:
        if header:
            self.table.setHorizontalHeader(header)
            header.setSectionsClickable(True)
        self.table.setAccessibleName(name)
        self.table.doubleClicked.connect(self.activated)
        self.table.enter_pressed.connect(self.activated)
        self.table.delete_pressed.connect(self.removal_requested)
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by)
        self._follow_model()

    def _follow_model(self) -> None:
        """Listen to the table's present selection, and offer to sort by its present columns."""
        self.table.selectionModel().selectionChanged.connect(self.selection_changed)
        for action in self.table.actions():
            self.table.removeAction(action)
            action.deleteLater()
        # The context menu sorts too, for those who have only the keyboard.
        for position, heading in enumerate(self._model.headings):
            action = QAction(f"Sort by {heading.lower().replace('&', '&&')}", self.table)
            action.triggered.connect(partial(self._sort_from_menu, position))
            self.table.addAction(action)

    def _set_up_search(self, name: str) -> None:
        self.search.setParent(self)
        self.search.hide()
        self.search.setAccessibleName(f"Search {name.lower()}")
        self.search.textChanged.connect(self._follow_search)
        self.search.returnPressed.connect(self.table.setFocus)

    def _selected_ranges(self) -> list[range]:
        """Return the runs of selected rows, from the top down."""
        selection = self.table.selectionModel().selection()
        blocks = (selection.at(index) for index in range(selection.count()))
        ranges = [range(block.top(), block.bottom() + 1) for block in blocks]
        return sorted(ranges, key=attrgetter("start"))

    def _row_of(self, item: Item | None) -> int | None:
        if item is None:
            return None
        wanted = self._identify(item)
        for row, identity in enumerate(map(self._identify, self.shown)):
            if identity == wanted:
                return row
        return None

    def _text_of_all_cells(self, item: Item) -> str:
        return searchable(" ".join(cell.text(item) for cell in self._model.columns))

    def _follow_search(self, _text: str) -> None:
        self._show_matches_from_top()

    def _sort_from_menu(self, position: int, _checked: bool = False) -> None:
        self._sort_by(position)

    def _sort_by(self, position: int) -> None:
        # The top row is selected from the start, so only another is known to be the user's choice.
        chosen = self.selected if self.table.currentIndex().row() > 0 else None
        self._sort_order.choose_column(position)
        self._model.set_headings(self._sort_order.headings)
        if len(self._items) > LONG_LIST:
            run_in_background(self, "Sorting…", lambda _: self.sort_ahead(self._items))
        self._sorted_items = self._sort_order.applied_to(self._items)
        self._show_matches_from_top(chosen)

    def _show_matches_from_top(self, to_select: Item | None = None) -> None:
        with QSignalBlocker(self):  # So that the page hears only of the final selection.
            self._show_matches()
            if self.shown:
                self.table.selectRow(self._row_of(to_select) or 0)
                self.table.scrollToTop()
        self.selection_changed.emit()

    def _show_matches(self) -> None:
        """Fill the table with the items that contain every word of the search."""
        matches = self._sorted_items
        for word in searchable(self.search.text()).split():
            matches = [item for item in matches if word in self._search_text(item)]
        self._model.replace(matches)
        self.table.fit_columns()
        self._advice.setText("Nothing matches the search." if self._items else self._if_empty)
        self.table.setVisible(bool(matches))
        self._empty.setVisible(not matches)


def _headings(columns: Sequence[Column[Item]]) -> list[str]:
    return [each.heading for each in columns]
