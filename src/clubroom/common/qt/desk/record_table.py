"""The table within a list of records."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QTableView

from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table import COMPACT_ROW_HEIGHT_EMS, BaseTable
from clubroom.common.qt.table_model import TableModel

_ROWS_MEASURED = 40
_FIRST_ROWS_MEASURED = 20
# Headings are in a heavier weight than the one that they are measured in.
_HEADING_WIDENING = 1.06
_CELL_PADDING_EMS = 1.3
# The limits of a column that has a share of the spare width, before any is shared out.
_WIDEST_FLEXIBLE_EMS = 14
_NARROWEST_FLEXIBLE_EMS = 7
# Tall enough for the headings, a row and a scroll bar.
_LEAST_HEIGHT_EMS = 5
# The same with five rows. A short window scrolls rather than squeeze each of its lists.
_LEAST_COMPACT_HEIGHT_EMS = 10.4
_HEADINGS_HEIGHT_EMS = 2
_LEAST_WIDTH_EMS = 12


class _MeasuredColumn(NamedTuple):
    """How wide one column would like to be, in pixels.

    `full_width` shows its longest text, and `base_width` is what it gets before the spare width
    is shared out. `share` is its part of that spare width, or 0 if its width is fixed.
    """

    full_width: int
    base_width: int
    share: int


class RecordTable(BaseTable):
    """The table of a `RecordList`, which shares its width among its columns.

    A column with a `share` grows when there is room to spare, and gives way when there is too
    little. The others are as wide as their text.
    """

    enter_pressed = Signal()
    delete_pressed = Signal()

    def __init__(self, theme: Theme, model: TableModel[Any]) -> None:
        super().__init__(theme, model)
        self._model = model
        self._measured: Sequence[_MeasuredColumn] = ()
        self._dispensable: Sequence[str] = ()
        self._least_compact_height = _LEAST_COMPACT_HEIGHT_EMS
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        theme.changed.connect(self.fit_columns)
        theme.changed.connect(self.updateGeometry)

    def show_model(self, model: TableModel[Any]) -> None:
        """Show another model, such as one with other columns. It gets a new selection model."""
        old_selection = self.selectionModel()
        self._measured = ()
        self.setModel(model)
        self._model = model
        old_selection.deleteLater()

    def fit_columns(self) -> None:
        """Choose the columns' widths afresh, from the first rows and an even sample of the rest."""
        items = self._model.items
        step = 1 + len(items) // _ROWS_MEASURED
        sample = [*items[:_FIRST_ROWS_MEASURED], *items[::step]]
        if items:
            sample.append(items[-1])
        em = self._theme.em
        width_of = self._theme.metrics.horizontalAdvance
        measured = []
        for column, heading in zip(self._model.columns, self._model.headings, strict=True):
            widths = [width_of(column.text(item)) for item in sample]
            widths.append(round(_HEADING_WIDENING * width_of(heading)))
            full_width = max(widths) + round(_CELL_PADDING_EMS * em)
            base_width = full_width
            if column.share:  # One very long name must not squeeze the rest.
                base_width = min(full_width, _WIDEST_FLEXIBLE_EMS * em)
            measured.append(_MeasuredColumn(full_width, base_width, column.share))
        self._measured = measured
        self._set_column_widths()

    def hide_if_too_narrow(self, names: Sequence[str]) -> None:
        """Hide as many of these columns as it takes, in this order, rather than scroll sideways."""
        self._dispensable = names
        self._set_column_widths()

    def allow_multiple_selection(self) -> None:
        """Let Ctrl, Shift and Ctrl+A select rows. Call it again after the columns change."""
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        # To paint itself, a header that shares the selection looks at every selected cell, which
        # takes over a second with 60,000 rows. These headers never show the selection.
        header = self.horizontalHeader()
        if header.selectionModel() is self.selectionModel():
            header.setSelectionModel(QItemSelectionModel(self.model(), header))

    def make_do_with_rows(self, count: int) -> None:
        """In a short window, need room for only this many rows, so that another list fits too."""
        self._least_compact_height = _HEADINGS_HEIGHT_EMS + count * COMPACT_ROW_HEIGHT_EMS

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        height = self._least_compact_height if self._theme.is_compact else _LEAST_HEIGHT_EMS
        return QSize(_LEAST_WIDTH_EMS * self._theme.em, round(height * self._theme.em))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._set_column_widths()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.enter_pressed.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):  # A Mac's "delete".
            self.delete_pressed.emit()
        elif event.key() == Qt.Key.Key_Down and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._open_context_menu()
        else:
            super().keyPressEvent(event)

    def _open_context_menu(self) -> None:
        """Do what the Menu key does, which Macs and many laptops lack."""
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        menu.popup(self.viewport().mapToGlobal(self.viewport().rect().topLeft()))

    def _set_column_widths(self) -> None:
        if not self._measured:
            return
        shown = self._columns_to_show()
        for position in range(len(self._measured)):
            self.setColumnHidden(position, position not in shown)
        columns = list(shown.values())
        spare = self.viewport().width() - sum(column.base_width for column in columns)
        widths = self._widened(columns, spare) if spare >= 0 else self._narrowed(columns, -spare)
        for position, width in zip(shown, widths, strict=True):
            self.setColumnWidth(position, int(width))

    def _columns_to_show(self) -> dict[int, _MeasuredColumn]:
        """Give the columns by their positions, less any dispensable ones that have no room."""
        shown = dict(enumerate(self._measured))
        names = [column.name for column in self._model.columns]
        for name in self._dispensable:
            least_width = sum(each.base_width - self._slack_of(each) for each in shown.values())
            if name in names and least_width > self.viewport().width():
                del shown[names.index(name)]
        return shown

    def _slack_of(self, column: _MeasuredColumn) -> int:
        """Give the pixels that a column can do without."""
        narrowest = _NARROWEST_FLEXIBLE_EMS * self._theme.em
        return max(0, column.base_width - narrowest) if column.share else 0

    def _widened(self, columns: Sequence[_MeasuredColumn], spare: int) -> list[float]:
        """Share out spare pixels: a margin for every column, and the rest by the columns' shares.

        The margins take at most half of the width that no text needs.
        """
        unneeded = max(0, self.viewport().width() - sum(column.full_width for column in columns))
        margin = min(self._theme.em, unneeded / 2 / len(columns))
        spare -= math.ceil(margin * len(columns))
        all_shares = sum(column.share for column in columns) or 1
        return [
            column.base_width + margin + spare * column.share / all_shares for column in columns
        ]

    def _narrowed(self, columns: Sequence[_MeasuredColumn], shortfall: int) -> list[float]:
        """Take missing pixels from the columns that have a share, as far as those can give them."""
        slacks = [self._slack_of(column) for column in columns]
        fraction_taken = min(1, shortfall / max(1, sum(slacks)))
        return [
            column.base_width - slack * fraction_taken
            for column, slack in zip(columns, slacks, strict=True)
        ]
