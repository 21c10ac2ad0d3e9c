"""The buttons that move between the pages of a list."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import Button, Label
from clubroom.yahtzee.controller.stored_games import Page


class Pager(QWidget):
    """The Newer and Older buttons under a list. They are hidden while it fits on one page."""

    def __init__(self, show_page: Callable[[int], None]) -> None:
        super().__init__()
        self._index = 0
        self._newer = Button("← Newer", lambda: show_page(self._index - 1))
        self._older = Button("Older →", lambda: show_page(self._index + 1))
        self._number = Label(ink="muted")
        self.setLayout(row(None, self._number, self._newer, self._older, spacing=TIGHT))
        self.hide()

    @property
    def index(self) -> int:
        """The index of the page in view, from 0."""
        return self._index

    def follow(self, page: Page) -> None:
        """Match the buttons and the page number to the page that is now in view."""
        self._index = page.index
        self._number.setText(f"Page {page.index + 1:,} ")
        self._newer.setEnabled(page.index > 0)
        self._older.setEnabled(page.has_older)
        self.setVisible(page.index > 0 or page.has_older)
