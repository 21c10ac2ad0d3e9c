"""A read-only table that stays quick however many rows it has."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from clubroom.common.qt.theme import Theme

Index = QModelIndex | QPersistentModelIndex
Rows = Sequence[Sequence[str]]

_ROOT = QModelIndex()


class Table(QTableView):
    """`stretch` names the column that takes the spare width. Those in `numbers` align right."""

    def __init__(
        self, theme: Theme, headings: Sequence[str], stretch: str, numbers: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._theme = theme
        self._model = _TextModel(headings, numbers)
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(headings.index(stretch), QHeaderView.ResizeMode.Stretch)
        theme.changed.connect(self._fit_rows)
        self._fit_rows()

    def show_rows(self, rows: Rows, selected: int | None = None) -> None:
        self._model.replace(rows)
        if selected is not None:
            self.selectRow(selected)

    def _fit_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(2 * self._theme.em)


class _TextModel(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], numbers: Sequence[str]) -> None:
        super().__init__()
        self._headings = headings
        self._alignments = [
            Qt.AlignmentFlag.AlignVCenter
            | (Qt.AlignmentFlag.AlignRight if each in numbers else Qt.AlignmentFlag.AlignLeft)
            for each in headings
        ]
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

    def _for_role(self, role: int, texts: Sequence[str], column: int) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return texts[column]
        return self._alignments[column] if role == Qt.ItemDataRole.TextAlignmentRole else None
