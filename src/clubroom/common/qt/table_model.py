"""The model through which every table gives its rows to Qt."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, Generic

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from clubroom.common.domain.columns import Column, Item

Index = QModelIndex | QPersistentModelIndex
# A row that is already text, with one string for each column.
TextRow = Sequence[str]

_ROOT = QModelIndex()
# Qt asks about several roles for every cell that it paints, so these are looked up only once.
_TEXT_ROLE = Qt.ItemDataRole.DisplayRole
_ALIGNMENT_ROLE = Qt.ItemDataRole.TextAlignmentRole
_COLOUR_ROLE = Qt.ItemDataRole.ForegroundRole


class TableModel(QAbstractTableModel, Generic[Item]):
    """A read-only Qt model that shows a sequence of items, one to a row.

    Only the items that Qt asks about are read, so a long list costs no more than a short one.
    `colour_of` gives the colour of an item's text, or None for the usual colour.
    """

    def __init__(
        self,
        columns: Sequence[Column[Item]],
        colour_of: Callable[[Item], str | None] | None = None,
    ) -> None:
        super().__init__()
        self._columns = columns
        self._colour_of = colour_of
        self._headings: Sequence[str] = [column.heading for column in columns]
        self._alignments = [_alignment(column) for column in columns]
        self._items: Sequence[Item] = ()

    @property
    def columns(self) -> Sequence[Column[Item]]:
        return self._columns

    @property
    def headings(self) -> Sequence[str]:
        """The text above each column."""
        return self._headings

    @property
    def items(self) -> Sequence[Item]:
        return self._items

    def set_headings(self, headings: Sequence[str]) -> None:
        """Show these in place of the columns' own headings, such as to mark the sorted one."""
        self._headings = headings
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headings) - 1)

    def replace(self, items: Sequence[Item]) -> None:
        """Show other items. The table forgets its selection and lays itself out afresh."""
        self.beginResetModel()
        self._items = items
        self.endResetModel()

    def replace_keeping_rows(self, items: Sequence[Item]) -> None:
        """Show other items in the same rows, adding or removing rows only at the end.

        The table keeps its selection and its place. It has to be told to repaint.
        """
        old_count = len(self._items)
        new_count = len(items)
        if new_count > old_count:
            self.beginInsertRows(_ROOT, old_count, new_count - 1)
            self._items = items
            self.endInsertRows()
        elif new_count < old_count:
            self.beginRemoveRows(_ROOT, new_count, old_count - 1)
            self._items = items
            self.endRemoveRows()
        else:
            self._items = items

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = _TEXT_ROLE) -> Any:
        if role == _TEXT_ROLE:
            return self._columns[index.column()].text(self._items[index.row()])
        if role == _ALIGNMENT_ROLE:
            return self._alignments[index.column()]
        if self._colour_of and role == _COLOUR_ROLE:
            colour = self._colour_of(self._items[index.row()])
            return QColor(colour) if colour else None
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT_ROLE) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == _TEXT_ROLE:
            return self._headings[section]
        if role == _ALIGNMENT_ROLE:
            return self._alignments[section]
        return None


def text_row_columns(headings: Sequence[str], numbers: Sequence[str]) -> list[Column[TextRow]]:
    """Make the columns for rows that are already text. Those named in `numbers` align right."""
    return [
        Column(heading, heading, itemgetter(position), is_number=heading in numbers)
        for position, heading in enumerate(headings)
    ]


def _alignment(column: Column[Any]) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if column.is_number else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter
