"""The button that holds those of a page's actions that most users never need."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.widgets import Button


class MoreMenu(Button):
    """A button that opens a menu of a page's less common actions.

    `act` runs each of them, so that the page can show a refusal.
    """

    def __init__(self, act: Callable[[Callable[[], object]], None]) -> None:
        super().__init__("More ▼", self._open)
        self.setAccessibleName("More actions")
        self._act = act
        self._menu = QMenu(self)

    def add(self, text: str, action: Callable[[], object]) -> QAction:
        """Add an item at the end of the menu."""
        item = self._menu.addAction(text)
        item.triggered.connect(lambda _checked: self._act(action))
        return item

    def add_for(
        self, records: RecordList[Any], text: str, action: Callable[[Any], object]
    ) -> QAction:
        """Add an item that acts on a list's selected record, and is off while there is none."""
        item = self.add(text, lambda: action(records.selected))
        records.selection_changed.connect(partial(_enable_if_selected, item, records))
        return item

    def add_separator(self) -> None:
        self._menu.addSeparator()

    def _open(self) -> None:
        corner = self.mapToGlobal(self.rect().bottomRight())
        corner.setX(corner.x() - self._menu.sizeHint().width())  # The button is at the right edge.
        self._menu.popup(corner)


def _enable_if_selected(item: QAction, records: RecordList[Any]) -> None:
    item.setEnabled(records.selected is not None)
