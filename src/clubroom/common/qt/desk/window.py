"""The frame that both desk tools' windows fill in."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QApplication

from clubroom.common.qt.layout import column
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.theme import Theme
from clubroom.common.qt.widgets import Pages

if TYPE_CHECKING:
    from clubroom.common.qt.desk.tasks import Tasks

_KEYS = """\
Pick a task on the left, or with Ctrl+1 to Ctrl+{}. Each change is saved as soon as you confirm it.

In a list, Ctrl+F searches, Enter edits and Delete removes. Click a heading to sort, or press the \
Menu key. In a form, Enter saves."""


class DeskWindow(MainWindow):
    """Holds one set of tasks at a time, or none, and the keys that move among them (D9)."""

    def __init__(self, theme: Theme, titles: Sequence[str]) -> None:
        super().__init__(theme, 86, 46)
        self.setMinimumSize(1060, 640)
        self._tasks: Tasks | None = None
        self._lookups = [
            self.action("&Find", self._find, "Ctrl+F"),
            self.action("&Refresh", self._refresh, "F5"),
        ]
        self._turns = [
            self.action(title, partial(self._turn_to, index), f"Ctrl+{index + 1}")
            for index, title in enumerate(titles)
        ]
        minutes = QTimer(self, interval=60_000)  # It may stand open overnight.
        minutes.timeout.connect(self._catch_up)
        minutes.start()
        self._pages = Pages()
        self.set_contents(column(self._pages))

    def set_desk_menus(self, title: str, actions: Sequence[QAction], advice: str) -> None:
        guide = f"{_KEYS.format(len(self._turns))}\n\n{advice}"
        every = [*actions, None, *self._lookups, None, *self._turns]
        self.set_menus(title, every, guide, "How to use it")

    def may_leave(self) -> bool:
        return not self._tasks or self._tasks.agrees_to_leave()

    def show_tasks(self, tasks: "Tasks | None") -> None:
        if self._tasks:
            self._pages.clear()
            self._tasks.deleteLater()
        self._tasks = tasks
        for action in (*self._lookups, *self._turns):
            action.setEnabled(bool(tasks))
        self.setWindowTitle(self._theme.application.title)
        if tasks:
            self._pages.turn_to(tasks)
            tasks.turn_to(0)

    def show_refusal(self, refusal: Exception) -> None:
        self.show_warnings([])  # So that the same one shows again after Hide.
        self.show_warnings([str(refusal)])

    def changeEvent(self, event: QEvent) -> None:
        """A command or another window may have changed something meanwhile."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            QTimer.singleShot(0, self, self._catch_up)
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_leave())

    @property
    def _current(self) -> "Tasks":
        assert self._tasks
        return self._tasks

    def _find(self) -> None:
        self._current.current.find_something()

    def _refresh(self) -> None:
        self._current.current.refresh()

    def _turn_to(self, index: int) -> None:
        self._current.turn_to(index)

    def _catch_up(self) -> None:
        if self._tasks and not QApplication.activeModalWidget():
            self._tasks.catch_up()
