"""A read-only table that stays quick however many rows it has."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from clubroom.common.qt.layout import column, group
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Paragraph

Index = QModelIndex | QPersistentModelIndex
Rows = Sequence[Sequence[str]]

_ROOT = QModelIndex()


class BaseTable(QTableView):
    """How every table looks, and that it selects whole rows."""

    def __init__(self, theme: Theme, model: QAbstractTableModel) -> None:
        super().__init__()
        self._theme = theme
        self.setModel(model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        theme.changed.connect(self._fit_rows)
        self._fit_rows()

    def _fit_rows(self) -> None:
        self.verticalHeader().setMinimumSectionSize(2 * self._theme.em)
        self.verticalHeader().setDefaultSectionSize(2 * self._theme.em)


class TextTable(BaseTable):
    """`stretch` names the column that takes the spare width. Those in `numbers` align right."""

    def __init__(
        self, theme: Theme, headings: Sequence[str], stretch: str, numbers: Sequence[str] = ()
    ) -> None:
        model = _TextModel(headings, numbers)
        super().__init__(theme, model)
        self._model = model
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(headings.index(stretch), QHeaderView.ResizeMode.Stretch)

    def wrap_rows(self) -> None:
        """Let rows grow so that nothing is cut off. Each is measured, so keep the list short."""
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_RoomyDelegate(self, self._theme))

    def show_rows(self, rows: Rows, selected: int | None = None) -> None:
        self._model.replace(rows)
        if self.wordWrap() and self.isVisible():
            self.resizeRowsToContents()
        if selected is not None:
            self.selectRow(selected)

    @property
    def selected(self) -> int | None:
        rows = self.selectionModel().selectedRows()
        return rows[0].row() if rows else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.wordWrap():
            self.resizeRowsToContents()


def alignment(is_number: bool) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if is_number else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter


class TextTablePanel(QWidget):
    """A table, or in place of an empty one some words on how to fill it."""

    def __init__(self, name: str, table: TextTable) -> None:
        super().__init__()
        self._table = table
        table.setAccessibleName(name)
        self._advice = Paragraph(ink="muted", centred=True)
        self._empty = group(column(None, self._advice, None))
        self.setLayout(column(table, self._empty))
        self.show_rows((), "")

    def show_rows(self, rows: Rows, if_empty: str, selected: int | None = None) -> None:
        self._table.show_rows(rows, selected if rows else None)
        self._advice.setText(if_empty)
        self._table.setVisible(bool(rows))
        self._empty.setVisible(not rows)


class _RoomyDelegate(QStyledItemDelegate):
    """Qt measures wrapped text without the style sheet's padding, and then cuts the end off."""

    def __init__(self, table: TextTable, theme: Theme) -> None:
        super().__init__(table)
        self._theme = theme

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        em, padded = self._theme.em, QStyleOptionViewItem(option)
        if padded.rect.isValid():
            padded.rect = padded.rect.adjusted(0, 0, -em, 0)
        return super().sizeHint(padded, index) + QSize(0, em // 2)


class _TextModel(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], numbers: Sequence[str]) -> None:
        super().__init__()
        self._headings = headings
        self._alignments = [alignment(each in numbers) for each in headings]
        self._rows: Rows = ()

    def replace(self, rows: Rows) -> None:
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self._for_role(role, self._rows[index.row()], index.column())

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        return self._for_role(role, self._headings, section)

    def _for_role(self, role: int, texts: Sequence[str], index: int) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return texts[index]
        return self._alignments[index] if role == Qt.ItemDataRole.TextAlignmentRole else None
