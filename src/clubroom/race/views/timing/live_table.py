"""The table that shows the finish line's arrivals, or its log, as they come in."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView

from clubroom.common.domain.columns import Column
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table import BaseTable
from clubroom.common.qt.table_model import TableModel

# In place of a width, for the one column that takes whatever the others leave.
STRETCH = 0

_LEAST_STRETCHED_EMS = 7


class LiveTable(BaseTable):
    """A table that keeps its last row in view as rows are added, unless a row has been chosen.

    It never takes the focus, so that keys keep going to the number field. `item_at` gives a row's
    item, and is called only for the rows in view. A row that has anything in its last column is
    shown in the colour of a warning.

    `widths` are in ems. When room is short the last column narrows, and then the first is hidden.
    """

    def __init__(
        self,
        theme: Theme,
        name: str,
        columns: Sequence[Column[Any]],
        widths: Sequence[float],
        item_at: Callable[[int], Any],
    ) -> None:
        self._texts = _RowTexts(theme, columns, item_at)
        # The model's items are the rows' numbers, so that nothing is made for rows out of view.
        self._model = TableModel(self._texts.columns_by_row_number(), self._texts.colour_of)
        super().__init__(theme, self._model)
        self._item_at = item_at
        self._chosen: int | None = None
        self._followed: int | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setProperty("role", "large")
        self._take_widths(widths)
        self.pressed.connect(lambda index: self.choose(index.row()))

    @property
    def chosen(self) -> int | None:
        """The index of the chosen row, or None while the table is following its end."""
        return self._chosen

    def show_columns(self, columns: Sequence[Column[Any]], widths: Sequence[float]) -> None:
        """Change to other columns, keeping the rows and the chosen one."""
        rows = self._model.items
        self._texts = _RowTexts(self._theme, columns, self._item_at)
        model = TableModel(self._texts.columns_by_row_number(), self._texts.colour_of)
        model.replace(rows)
        self.setModel(model)
        self._model = model
        self._take_widths(widths)
        self._fit_columns()
        self.choose(self._chosen)

    def show_count(self, count: int, followed: int | None = None) -> None:
        """Show this many rows, reading afresh those that are in view.

        `followed` is a row to keep in view in place of the last.
        """
        self._followed = followed
        self._texts.forget()
        self._model.replace_keeping_rows(range(count))
        self.viewport().update()
        if self._chosen is None or self._chosen >= count:
            self.choose(None)

    def choose(self, row: int | None) -> None:
        """Choose a row. None, or a row past the last, goes back to following the end."""
        if row is None or row >= self._row_count or self._row_count == 0:
            self._chosen = None
            self.clearSelection()
            self._scroll_to_followed()
        else:
            self._chosen = max(0, row)
            self.selectRow(self._chosen)

    def move_by(self, rows: int) -> None:
        """Choose a row further down, or further up if `rows` is negative."""
        bar = self.verticalScrollBar()
        if self._chosen is not None:
            start = self._chosen
        elif self._followed is not None and bar.value() < bar.maximum():
            start = self._followed + 1
        else:
            start = self._row_count
        self.choose(start + rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()
        self.choose(self._chosen)

    @property
    def _row_count(self) -> int:
        return len(self._model.items)

    def _scroll_to_followed(self) -> None:
        self.scrollToBottom()
        if self._followed is None:
            return
        cell = self._model.index(self._followed, 1)  # The first column may be hidden.
        # Less than a few rows from the top, it would hide the rows that came just before it.
        if self.visualRect(cell).top() < self.viewport().height() / 4:
            self.scrollTo(cell, self.ScrollHint.PositionAtCenter)

    def _take_widths(self, widths: Sequence[float]) -> None:
        self._widths = widths
        stretched = widths.index(STRETCH)
        self.horizontalHeader().setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)

    def _fit_columns(self) -> None:
        em = self._theme.em
        *other_widths, usual_last_width = self._widths
        first_width = self._widths[0]
        room_for_last = self.viewport().width() / em - sum(other_widths) - _LEAST_STRETCHED_EMS
        least_last_width = usual_last_width / 2
        shortfall = least_last_width - room_for_last
        self.setColumnHidden(0, shortfall > first_width / 4)
        last_width = max(least_last_width, min(usual_last_width, room_for_last))
        for position, width in enumerate([*other_widths, last_width]):
            if width != STRETCH:
                self.setColumnWidth(position, round(width * em))


class _RowTexts:
    """A cache of the text in a live table's cells, which is worked out a row at a time."""

    def __init__(
        self, theme: Theme, columns: Sequence[Column[Any]], item_at: Callable[[int], Any]
    ) -> None:
        self._theme = theme
        self._columns = columns
        self._item_at = item_at
        self._texts_by_row: dict[int, list[str]] = {}

    def columns_by_row_number(self) -> list[Column[int]]:
        """Return the same columns, but reading from this cache by a row's number."""
        return [
            Column(column.name, column.heading, self._cell_reader(position), column.is_number)
            for position, column in enumerate(self._columns)
        ]

    def colour_of(self, row: int) -> str | None:
        """Return the colour of a warning, if there is anything in the row's last column."""
        last_cell = self._texts_of(row)[-1]
        return self._theme.colours.bad if last_cell else None

    def forget(self) -> None:
        """Empty the cache, because any row may have changed."""
        self._texts_by_row.clear()

    def _cell_reader(self, position: int) -> Callable[[int], str]:
        return lambda row: self._texts_of(row)[position]

    def _texts_of(self, row: int) -> list[str]:
        if row not in self._texts_by_row:
            item = self._item_at(row)
            self._texts_by_row[row] = [column.text(item) for column in self._columns]
        return self._texts_by_row[row]
