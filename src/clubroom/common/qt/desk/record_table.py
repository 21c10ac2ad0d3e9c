"""The table within a list of records."""

import math
from collections.abc import Sequence
from typing import Any, Generic

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from clubroom.common.domain.columns import Column, Item
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table import BaseTable, Index, alignment

_ROOT = QModelIndex()
_DISPLAY, _ALIGNMENT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole
_ROWS_MEASURED = 40


class ItemModel(QAbstractTableModel, Generic[Item]):
    """Sorts for itself, since Qt's proxy takes 500 times as long over Python rows."""

    def __init__(self, columns: Sequence[Column[Item]]) -> None:
        super().__init__()
        self.columns = columns
        self.items: Sequence[Item] = ()
        self._alignments = [alignment(each.is_number) for each in columns]
        self._sorted_by: int | None = None
        self._is_reversed = False

    def turn_order(self, position: int) -> None:
        self._is_reversed = position == self._sorted_by and not self._is_reversed
        self._sorted_by = position

    def in_order(self, items: Sequence[Item]) -> Sequence[Item]:
        """Blanks come last, whichever the direction."""
        if self._sorted_by is None:
            return items
        keys = list(map(self.columns[self._sorted_by].sort_key, items))
        rows = [row for row, key in enumerate(keys) if key is not None]
        rows.sort(key=keys.__getitem__, reverse=self._is_reversed)
        blanks = [item for item, key in zip(items, keys, strict=True) if key is None]
        return [items[row] for row in rows] + blanks

    def replace(self, items: Sequence[Item]) -> None:
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    def heading(self, position: int) -> str:
        arrow = (" ↓" if self._is_reversed else " ↑") * (position == self._sorted_by)
        return self.columns[position].heading + arrow

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.columns[index.column()].text(self.items[index.row()])
        return self._alignments[index.column()] if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == _DISPLAY:
            return self.heading(section)
        return self._alignments[section] if role == _ALIGNMENT else None


class RecordTable(BaseTable):
    """Shares its width among its columns."""

    enter_pressed = Signal()
    delete_pressed = Signal()

    def __init__(self, theme: Theme, model: ItemModel[Any]) -> None:
        super().__init__(theme, model)
        self._items = model
        self._needs: list[int] = []
        self._wants = 0
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        theme.changed.connect(self.fit_columns)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        """Tall enough for the headings, a row and a scroll bar."""
        return QSize(12 * self._theme.em, 5 * self._theme.em)

    def fit_columns(self) -> None:
        """From a sample of the rows. A column with a share can give way as well as grow."""
        items, em = self._items.items, self._theme.em
        sample = [*items[:: 1 + len(items) // _ROWS_MEASURED], *items[-1:]]
        width_of = self._theme.metrics.horizontalAdvance
        self._needs = [
            max(
                round(1.06 * width_of(self._items.heading(n))),
                *(width_of(c.text(i)) for i in sample),
                0,
            )
            + round(1.3 * em)
            for n, c in enumerate(self._items.columns)
        ]
        self._wants = sum(self._needs)
        for position, column in enumerate(self._items.columns):
            if column.share:  # One very long name must not squeeze the rest.
                self._needs[position] = min(self._needs[position], 14 * em)
        self._share_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.enter_pressed.emit()
        elif event.key() == Qt.Key.Key_Delete:
            self.delete_pressed.emit()
        else:
            super().keyPressEvent(event)

    def _share_out(self) -> None:
        columns = list(zip(self._needs, (each.share for each in self._items.columns), strict=False))
        spare, em = self.viewport().width() - sum(self._needs), self._theme.em
        if spare >= 0:
            unwanted = max(0, self.viewport().width() - self._wants)
            air, shares = (
                min(em, unwanted / 2 / max(1, len(columns))),
                sum(s for _, s in columns) or 1,
            )
            spare -= math.ceil(air * len(columns))
            widths = [need + air + spare * share / shares for need, share in columns]
        else:
            gives = [max(0, need - 7 * em) if share else 0 for need, share in columns]
            part = min(1, -spare / max(1, sum(gives)))
            widths = [need - give * part for need, give in zip(self._needs, gives, strict=True)]
        for position, width in enumerate(widths):
            self.setColumnWidth(position, int(width))
