"""A table whose rows are made only as they come into view, and that follows its end."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from clubroom.common.domain.columns import Column
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table import BaseTable, Index, alignment

_ROOT = QModelIndex()
_LEAST_STRETCHED = 7
_ROLE = Qt.ItemDataRole


class LiveTable(BaseTable):
    """It never takes the focus. `ems` gives each column's width, or 0 to stretch it.

    When room is short, the last column gives way, and then the first goes.
    """

    def __init__(
        self,
        theme: Theme,
        name: str,
        columns: Sequence[Column[Any]],
        ems: Sequence[float],
        item_at: Callable[[int], Any],
    ) -> None:
        self._rows = _Rows(theme, columns, item_at)
        super().__init__(theme, self._rows)
        self._ems = ems
        self._chosen: int | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setProperty("role", "large")
        self.horizontalHeader().setSectionResizeMode(ems.index(0), QHeaderView.ResizeMode.Stretch)
        self.pressed.connect(lambda index: self.choose(index.row()))

    @property
    def chosen(self) -> int | None:
        return self._chosen

    def show_count(self, count: int) -> None:
        self._rows.set_count(count)
        self.viewport().update()
        if self._chosen is None or self._chosen >= count:
            self.choose(None)

    def choose(self, row: int | None) -> None:
        """None, or a row past the last, goes back to following the end."""
        self._chosen = None if row is None or row >= self._rows.count else max(0, row)
        if self._chosen is None or not self._rows.count:
            self._chosen = None
            self.clearSelection()
            self.scrollToBottom()
        else:
            self.selectRow(self._chosen)

    def move_by(self, rows: int) -> None:
        self.choose((self._rows.count if self._chosen is None else self._chosen) + rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        *others, last = self._ems
        spare = self.viewport().width() / self._theme.em - sum(others) - _LEAST_STRETCHED
        self.setColumnHidden(0, spare < last / 2 - self._ems[0] / 2)
        for position, ems in enumerate((*others, max(min(last, spare), last / 2))):
            if ems:
                self.setColumnWidth(position, round(ems * self._theme.em))
        self.choose(self._chosen)


class _Rows(QAbstractTableModel):
    """A row whose last column has anything in it is in the colour of a warning."""

    def __init__(
        self, theme: Theme, columns: Sequence[Column[Any]], item_at: Callable[[int], Any]
    ) -> None:
        super().__init__()
        self.count = 0
        self._theme = theme
        self._columns = columns
        self._item_at = item_at
        self._texts: dict[int, list[str]] = {}

    def set_count(self, count: int) -> None:
        self._texts.clear()
        if count > self.count:
            self.beginInsertRows(_ROOT, self.count, count - 1)
            self.count = count
            self.endInsertRows()
        elif count < self.count:
            self.beginRemoveRows(_ROOT, count, self.count - 1)
            self.count = count
            self.endRemoveRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.DisplayRole:
            return self._texts_of(index.row())[index.column()]
        if role == _ROLE.ForegroundRole and self._texts_of(index.row())[-1]:
            return QColor(self._theme.colours.bad)
        return self._alignment(index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        is_text = role == _ROLE.DisplayRole
        return self._columns[section].heading if is_text else self._alignment(section, role)

    def _alignment(self, position: int, role: int) -> Qt.AlignmentFlag | None:
        is_asked = role == _ROLE.TextAlignmentRole
        return alignment(self._columns[position].is_number) if is_asked else None

    def _texts_of(self, row: int) -> list[str]:
        if row not in self._texts:
            item = self._item_at(row)
            self._texts[row] = [each.text(item) if item else "" for each in self._columns]
        return self._texts[row]
