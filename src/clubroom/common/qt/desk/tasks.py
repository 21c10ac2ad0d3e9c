"""A sidebar of tasks, beside the page of the chosen one."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QSizePolicy, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import shortened
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.change_watcher import ChangeWatcher, State
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, column, group, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import PageStack, Paragraph


class TaskSwitcher(QWidget):
    """Builds each page when it is first turned to, and keeps the one in view up to date."""

    def __init__(
        self,
        theme: Theme,
        pages: Mapping[str, Callable[[], TaskPage]],
        look: Callable[[], State],
    ) -> None:
        super().__init__()
        self._theme = theme
        self._look = look
        self._watch = ChangeWatcher(self, look)
        self._watch.noticed.connect(self._show_state)
        self._name, self._date = Paragraph(role="heading", ink="accent"), Paragraph(ink="muted")
        head = column(self._name, self._date, spacing=0)
        head.setContentsMargins(GAP, TIGHT, 0, 0)
        self._builders = list(pages.values())
        self._built: dict[int, TaskPage] = {}
        self._pages = PageStack()
        self._sidebar = Sidebar(theme, list(pages))
        self._sidebar.currentRowChanged.connect(self._show)
        self._sidebar.itemClicked.connect(lambda _: self.current.begin())
        self._sidebar.itemActivated.connect(lambda _: self.current.begin())
        self._side = group(column(head, (self._sidebar, 1)))
        self.setLayout(row(self._side, (self._pages, 1), spacing=MARGIN))

    @property
    def current(self) -> TaskPage:
        return self._built[self._sidebar.currentRow()]

    def showEvent(self, _: QShowEvent) -> None:
        self._watch.set_running(True)

    def hideEvent(self, _: QHideEvent) -> None:
        self._watch.set_running(False)

    def show_sidebar(self, is_shown: bool) -> None:
        self._side.setVisible(is_shown)

    def agrees_to_leave(self) -> bool:
        question = "Some settings have been changed but not saved. Leave them unsaved?"
        unsaved = [index for index, page in self._built.items() if page.is_unsaved]
        if unsaved and not confirm(self, "Not saved", question, "Leave", "Go back"):
            self.turn_to(unsaved[0])
            return False
        return True

    def turn_to(self, index: int) -> None:
        self._sidebar.setCurrentRow(index)
        self.current.begin()

    def turn_by(self, steps: int) -> None:
        self.turn_to((self._sidebar.currentRow() + steps) % self._sidebar.count())

    def _show(self, index: int) -> None:
        if index not in self._built:
            self._built[index] = self._builders[index]()
            self._built[index].changed.connect(self._take_note)
        self._pages.turn_to(self._built[index])
        self._take_note()
        self._built[index].clear_news()
        self._built[index].refresh()
        tab_in_reading_order(self)

    def _take_note(self) -> None:
        state = None
        with suppress(ClubroomError):  # The page will say what is wrong.
            if not self.current.never_waits:
                state = run_in_background(self, "Reading…", lambda _: self._look())
                self._show_state(state)
        self._watch.follow(self.current, state)

    def _show_state(self, state: State) -> None:
        name, date, _ = state
        self._name.setText(shortened(name, 60))
        self._date.setText(date)
        self.window().setWindowTitle(f"{name} – {self._theme.application.title}")


class Sidebar(QListWidget):
    def __init__(self, theme: Theme, titles: Sequence[str]) -> None:
        super().__init__()
        self._theme = theme
        self.addItems(titles)
        self.setAccessibleName("Tasks")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(round(9.5 * self._theme.em), round(2.45 * self._theme.em * self.count()))
