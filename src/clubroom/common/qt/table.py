"""The base class of every table, and the simple table of text that the games use."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize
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
from clubroom.common.qt.table_model import Index, TableModel, TextRow, text_row_columns
from clubroom.common.qt.widgets import Paragraph

_ROW_HEIGHT_EMS = 2
COMPACT_ROW_HEIGHT_EMS = 1.5
# How many rows Qt measures to choose a column's width.
_ROWS_MEASURED = 50


class BaseTable(QTableView):
    """A read-only table with the look that all tables share. It selects whole rows."""

    def __init__(self, theme: Theme, model: TableModel[Any]) -> None:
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
        ems = COMPACT_ROW_HEIGHT_EMS if self._theme.is_compact else _ROW_HEIGHT_EMS
        height = int(ems * self._theme.em)
        self.verticalHeader().setMinimumSectionSize(height)
        self.verticalHeader().setDefaultSectionSize(height)


class TextTable(BaseTable):
    """A table of rows that are already text, with no searching or sorting.

    `stretch` names the column that takes the spare width. Those in `numbers` align right.
    """

    def __init__(
        self, theme: Theme, headings: Sequence[str], stretch: str, numbers: Sequence[str] = ()
    ) -> None:
        model = TableModel(text_row_columns(headings, numbers))
        super().__init__(theme, model)
        self._model = model
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(headings.index(stretch), QHeaderView.ResizeMode.Stretch)

    @property
    def selected(self) -> int | None:
        """The index of the selected row, if there is one."""
        rows = self.selectionModel().selectedRows()
        return rows[0].row() if rows else None

    def wrap_rows(self) -> None:
        """Let rows grow so that nothing is cut off. Each is measured, so keep the list short."""
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_PaddedCellDelegate(self, self._theme))

    def show_rows(self, rows: Sequence[TextRow], selected: int | None = None) -> None:
        """Replace all the rows, and select the one at the index `selected`, if that is given."""
        self._model.replace(rows)
        if self.wordWrap() and self.isVisible():
            self.resizeRowsToContents()
        if selected is not None:
            self.selectRow(selected)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.wordWrap():
            self.resizeRowsToContents()


class TextTablePanel(QWidget):
    """A panel that shows a text table or, while that is empty, some words on how to fill it."""

    def __init__(self, name: str, table: TextTable) -> None:
        super().__init__()
        self._table = table
        table.setAccessibleName(name)
        self._advice = Paragraph(ink="muted", centred=True)
        self._empty = group(column(None, self._advice, None))
        self.setLayout(column(table, self._empty))
        self.show_rows((), if_empty="")

    def show_rows(
        self, rows: Sequence[TextRow], if_empty: str, selected: int | None = None
    ) -> None:
        """Show these rows, or the words `if_empty` when there are none."""
        self._table.show_rows(rows, selected if rows else None)
        self._advice.setText(if_empty)
        self._table.setVisible(bool(rows))
        self._empty.setVisible(not rows)


class _PaddedCellDelegate(QStyledItemDelegate):
    """A delegate that allows for the style sheet's padding when it measures wrapped text.

    Qt measures without the padding, and then cuts the end of the text off.
    """

    def __init__(self, table: TextTable, theme: Theme) -> None:
        super().__init__(table)
        self._theme = theme

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        em = self._theme.em
        narrowed = QStyleOptionViewItem(option)
        if narrowed.rect.isValid():
            narrowed.rect = narrowed.rect.adjusted(0, 0, -em, 0)
        return super().sizeHint(narrowed, index) + QSize(0, em // 2)
