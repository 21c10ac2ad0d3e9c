"""The list of tasks at the left of a desk tool's window."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy

from clubroom.common.qt.look.theme import Theme

_WIDTH_EMS = 9.5
_TASK_HEIGHT_EMS = 2.45
_GROUPED_TASK_HEIGHT_EMS = 1.7
# A heading's words are at the foot of its row, so the rest is space between groups.
_HEADING_HEIGHT_EMS = 1.9
_TOP_HEADING_HEIGHT_EMS = 1.3
_GAP_EMS = 0.6
_HEADING_SCALE = 0.8


class Heading(NamedTuple):
    """The words over a group of tasks, and the title of the group's first task.

    With no words, it is only a gap.
    """

    text: str
    first_task: str


class Sidebar(QListWidget):
    """A list of tasks under optional headings.

    The `rare` tasks, and any heading over them, are hidden until `show_all`.
    """

    # The task at this index has been chosen.
    task_chosen = Signal(int)

    def __init__(
        self,
        theme: Theme,
        titles: Sequence[str],
        headings: Sequence[Heading],
        rare: Collection[str],
    ) -> None:
        super().__init__()
        self._theme = theme
        self._tasks = [QListWidgetItem(title) for title in titles]
        self._headings: list[QListWidgetItem] = []
        for task in self._tasks:
            for heading in headings:
                if heading.first_task == task.text():
                    self._add_heading(heading.text, is_hidden=task.text() in rare)
            self.addItem(task)
            task.setHidden(task.text() in rare)
        self.setAccessibleName("Tasks")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(lambda _row: self.task_chosen.emit(self.chosen))
        theme.changed.connect(self._fit_rows)
        self._fit_rows()

    @property
    def chosen(self) -> int:
        """The index of the chosen task. Headings are not counted."""
        return self._tasks.index(self.currentItem())

    def choose(self, index: int) -> None:
        self.setCurrentItem(self._tasks[index])

    def is_hiding(self, index: int) -> bool:
        """Whether the task at this index is a rare one that is not yet shown."""
        return self._tasks[index].isHidden()

    def show_all(self) -> None:
        """Show the rare tasks too."""
        for item in (*self._tasks, *self._headings):
            item.setHidden(False)
        self._fit_rows()

    def sizeHint(self) -> QSize:
        return QSize(round(_WIDTH_EMS * self._theme.em), self.maximumHeight())

    def moveCursor(
        self, action: QListWidget.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Send Home and Page Up to the first task. Qt would stop at a heading, and do nothing."""
        if action in (QListWidget.CursorAction.MoveHome, QListWidget.CursorAction.MovePageUp):
            return self.indexFromItem(self._tasks[0])
        return super().moveCursor(action, modifiers)

    def _add_heading(self, text: str, *, is_hidden: bool) -> None:
        heading = QListWidgetItem(text.upper(), self)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)  # So that clicks and keys pass it by.
        heading.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        heading.setHidden(is_hidden)
        self._headings.append(heading)

    def _height_in_ems(self, heading: QListWidgetItem) -> float:
        if not heading.text():
            return _GAP_EMS
        return _HEADING_HEIGHT_EMS if self.row(heading) else _TOP_HEADING_HEIGHT_EMS

    def _fit_rows(self) -> None:
        """Size the rows for the present zoom, and be no taller than they are."""
        em = self._theme.em
        task_height = _GROUPED_TASK_HEIGHT_EMS if self._headings else _TASK_HEIGHT_EMS
        for task in self._tasks:
            task.setSizeHint(QSize(0, round(task_height * em)))
        for heading in self._headings:
            heading.setSizeHint(QSize(0, round(self._height_in_ems(heading) * em)))
            heading.setFont(self._theme.font(_HEADING_SCALE, QFont.Weight.Normal))
        shown = [item for item in (*self._tasks, *self._headings) if not item.isHidden()]
        self.setMaximumHeight(sum(item.sizeHint().height() for item in shown))
        self.updateGeometry()
