"""The base class of the race desk's and the shop sign's main windows."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from clubroom.common.qt.layout import column
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.widgets import PageStack

if TYPE_CHECKING:  # The window opens before any of its pages has been imported.
    from clubroom.common.qt.desk.tasks import TaskSwitcher

_SMALLEST_SIZE = QSize(1060, 640)
# A window that is narrower than this has no sidebar.
_LEAST_EMS_WITH_A_SIDEBAR = 58
# Ctrl+1 to Ctrl+9.
_TASKS_WITH_A_SHORTCUT = 9
_GUIDE_TO_KEYS = """\
Pick a task on the left, with {Ctrl+1} and so on, or with {Ctrl+PgDown} and {Ctrl+PgUp}. \
A page keeps its less common actions under More. Each change is saved as soon as you confirm it.

In a list, {Ctrl+F} searches, Enter edits, and {Del} or {Backspace} removes. \
Click a heading to sort, or press {Alt+Down}. In a form, Enter saves."""


class DeskWindow(MainWindow):
    """A main window for a desk tool, with a Go menu and keys that move among its tasks (D9).

    It holds the tasks of one race or shop at a time, or none. While there are none, a subclass
    may show a page of its own in `_pages`.
    """

    def __init__(self, theme: Theme, titles: Sequence[str]) -> None:
        """`titles` are those of the tasks, in the sidebar's order."""
        super().__init__(theme, width=86, height=46, smallest=_SMALLEST_SIZE)
        self._tasks: TaskSwitcher | None = None
        self._navigation_actions = [
            self.action("&Find", self._focus_search, "Ctrl+F"),
            self.action("&Refresh", self._refresh_page, "F5", "Ctrl+R"),
            self.action("Next task", lambda: self._open_tasks.turn_by(1), "Ctrl+PgDown"),
            self.action("Previous task", lambda: self._open_tasks.turn_by(-1), "Ctrl+PgUp"),
        ]
        self._task_actions = [self._task_action(index, title) for index, title in enumerate(titles)]
        self._go_menu = QMenu("&Go", self)
        theme.changed.connect(self._fit_to_room)
        self._pages = PageStack()
        self.set_contents(column(self._pages))

    def set_desk_menus(self, title: str, actions: Sequence[QAction | None], advice: str) -> None:
        """Fill the menu bar as `set_menus` does, and add Go. `advice` ends the guide under F1."""
        guide = f"{_GUIDE_TO_KEYS}\n\n{advice}"
        self.set_menus(title, actions, guide, guide_title="How to use it")
        self._go_menu.addActions(self._navigation_actions)
        self._go_menu.addSeparator()
        self._go_menu.addActions(self._task_actions)
        _own_menu, view_menu, _help_menu = self.menuBar().actions()
        self.menuBar().insertMenu(view_menu, self._go_menu)

    def may_leave(self) -> bool:
        """Say whether the tasks may be closed, asking the user about any unsaved changes."""
        return not self._tasks or self._tasks.agrees_to_leave()

    def show_tasks(self, tasks: "TaskSwitcher | None", first: int = 0) -> None:
        """Throw away any tasks that are open, and show these, from the one at index `first`."""
        if self._tasks:
            self._pages.clear()
            self._tasks.deleteLater()
        self._tasks = tasks
        for action in (*self._navigation_actions, *self._task_actions):
            action.setEnabled(tasks is not None)
        self.setWindowTitle(self._theme.application.title)
        if tasks:
            tasks.turned.connect(self.clear_error)
            self._pages.turn_to(tasks)
            self._fit_to_room()
            tasks.turn_to(first)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_leave())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_to_room()

    @property
    def _open_tasks(self) -> "TaskSwitcher":
        assert self._tasks, "The Go menu's actions are disabled while no tasks are open."
        return self._tasks

    def _task_action(self, index: int, title: str) -> QAction:
        turn_to_task = partial(self._turn_to_task, index)
        if index < _TASKS_WITH_A_SHORTCUT:
            return self.action(title, turn_to_task, f"Ctrl+{index + 1}")
        return self.action(title, turn_to_task)

    def _focus_search(self) -> None:
        self._open_tasks.current.focus_search()

    def _refresh_page(self) -> None:
        self._open_tasks.current.refresh()

    def _turn_to_task(self, index: int) -> None:
        self._open_tasks.turn_to(index)

    def _fit_to_room(self) -> None:
        """Give up padding and the sidebar when large text leaves no room. The Go menu stands in."""
        super()._fit_to_room()
        has_room = self.width() >= _LEAST_EMS_WITH_A_SIDEBAR * self._theme.em
        self._go_menu.setTitle("&Go" if has_room else "&Go to another task")
        if self._tasks:
            self._tasks.show_sidebar(has_room)
