"""The frame that both desk tools' windows fill in."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from clubroom.common.qt.layout import column
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.widgets import PageStack

if TYPE_CHECKING:
    from clubroom.common.qt.desk.tasks import TaskSwitcher

_EMS_FOR_A_SIDEBAR = 58
_KEYS = """\
Pick a task on the left, with Ctrl+1 to Ctrl+{}, or with Ctrl+Page Down and Ctrl+Page Up. \
Each change is saved as soon as you confirm it.

In a list, Ctrl+F searches, Enter edits and Delete removes. Click a heading to sort, or press the \
Menu key. In a form, Enter saves."""


class DeskWindow(MainWindow):
    """Holds one set of tasks at a time, or none, and the keys that move among them (D9)."""

    def __init__(self, theme: Theme, titles: Sequence[str]) -> None:
        super().__init__(theme, 86, 46)
        self.setMinimumSize(1060, 640)
        self._tasks: TaskSwitcher | None = None
        self._lookups = [
            self.action("&Find", self._find, "Ctrl+F"),
            self.action("&Refresh", self._refresh, "F5"),
            self.action("Next task", lambda: self._current.turn_by(1), "Ctrl+PgDown"),
            self.action("Previous task", lambda: self._current.turn_by(-1), "Ctrl+PgUp"),
        ]
        self._turns = [
            self.action(title, partial(self._turn_to, index), *[f"Ctrl+{index + 1}"] * (index < 9))
            for index, title in enumerate(titles)
        ]
        self._going = QMenu("&Go", self)
        theme.changed.connect(self._fit_sidebar)
        self._pages = PageStack()
        self.set_contents(column(self._pages))

    def set_desk_menus(self, title: str, actions: Sequence[QAction | None], advice: str) -> None:
        guide = f"{_KEYS.format(min(9, len(self._turns)))}\n\n{advice}"
        self.set_menus(title, actions, guide, "How to use it")
        self._going.addActions([*self._lookups, *self._turns])
        self._going.insertSeparator(self._turns[0])
        self.menuBar().insertMenu(self.menuBar().actions()[1], self._going)

    def may_leave(self) -> bool:
        return not self._tasks or self._tasks.agrees_to_leave()

    def show_tasks(self, tasks: "TaskSwitcher | None", first: int = 0) -> None:
        if self._tasks:
            self._pages.clear()
            self._tasks.deleteLater()
        self._tasks = tasks
        for action in (*self._lookups, *self._turns):
            action.setEnabled(bool(tasks))
        self.setWindowTitle(self._theme.application.title)
        if tasks:
            self._pages.turn_to(tasks)
            self._fit_sidebar()
            tasks.turn_to(first)

    def show_error(self, refusal: Exception) -> None:
        self.show_warnings([])  # So that the same one shows again after Hide.
        self.show_warnings([str(refusal)])

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_leave())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_sidebar()

    def _fit_sidebar(self) -> None:
        """With large text on a small screen the task needs the room, and the menu stands in."""
        has_room = self.width() >= _EMS_FOR_A_SIDEBAR * self._theme.em
        self._going.setTitle("&Go" if has_room else "&Go to another task")
        if self._tasks:
            self._tasks.show_sidebar(has_room)

    @property
    def _current(self) -> "TaskSwitcher":
        assert self._tasks
        return self._tasks

    def _find(self) -> None:
        self._current.current.focus_search()

    def _refresh(self) -> None:
        self._current.current.refresh()

    def _turn_to(self, index: int) -> None:
        self._current.turn_to(index)
