"""A sidebar of tasks, beside the page of the chosen one."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import shortened
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.change_watcher import ChangeWatcher, DataState
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.desk.sidebar import Heading, Sidebar
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, column, group, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, PageStack, Paragraph

_LONGEST_NAME_SHOWN = 60
# A share of a column that leaves the space at its end only what nothing else can use.
_ALL_THE_ROOM = 999


class TaskSwitcher(QWidget):
    """The contents of a desk tool's window: a sidebar of tasks, and the page of the chosen one.

    `pages` gives each task's title with the function that builds its page, which is called when
    the task is first chosen. `read_state` returns the fields of a `DataState`. It is called often,
    off the interface thread, to keep the page in view up to date. The sidebar has `headings`
    over its groups, and leaves out the `rare` tasks until one of them is wanted.
    """

    # Another page has come into view.
    turned = Signal()

    def __init__(
        self,
        theme: Theme,
        pages: Mapping[str, Callable[[], TaskPage]],
        read_state: Callable[[], tuple[str, str, object]],
        headings: Sequence[Heading] = (),
        rare: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self._theme = theme
        self._read_state_fields = read_state
        self._watcher = ChangeWatcher(self, self._read_state)
        self._watcher.reloaded.connect(self._show_name_and_date)
        self._name = Paragraph(role="heading", ink="accent")
        self._date = Paragraph(ink="muted")
        heading = column(self._name, self._date, spacing=0)
        heading.setContentsMargins(GAP, TIGHT, 0, 0)
        self._page_builders = list(pages.values())
        self._built_pages: dict[int, TaskPage] = {}
        self._page_stack = PageStack()
        self._sidebar = Sidebar(theme, list(pages), headings, rare)
        self._sidebar.task_chosen.connect(self._show_page)
        self._sidebar.itemClicked.connect(lambda _item: self.current.begin())
        self._sidebar.itemActivated.connect(lambda _item: self.current.begin())
        self._rare_tasks_button = Button("Other tasks…", self.show_all_tasks, "quiet")
        self._rare_tasks_button.setToolTip(", ".join(rare))
        tasks = column((self._sidebar, _ALL_THE_ROOM), spacing=0)
        tasks.addLayout(row(self._rare_tasks_button, None))
        tasks.addStretch(1)
        self._side_panel = group(column(heading, (tasks, 1), spacing=TIGHT))
        self._rare_tasks_button.setVisible(bool(rare))
        self._page_column = column((self._page_stack, 1), spacing=TIGHT)
        self.setLayout(row(self._side_panel, (self._page_column, 1), spacing=MARGIN))

    @property
    def current(self) -> TaskPage:
        """The page in view."""
        return self._built_pages[self._sidebar.chosen]

    def showEvent(self, _: QShowEvent) -> None:
        self._watcher.start()

    def hideEvent(self, _: QHideEvent) -> None:
        self._watcher.stop()

    def add_above_pages(self, widget: QWidget) -> None:
        """Put a widget over whichever page is in view."""
        self._page_column.insertWidget(0, widget)

    def show_sidebar(self, is_shown: bool) -> None:
        """Show or hide the sidebar, along with the name and date above it."""
        self._side_panel.setVisible(is_shown)

    def show_all_tasks(self) -> None:
        """Have the sidebar list the rare tasks too, from now on."""
        if self._rare_tasks_button.isHidden():
            return
        if self._rare_tasks_button.hasFocus():
            self._sidebar.setFocus()
        self._rare_tasks_button.hide()
        self._sidebar.show_all()

    def agrees_to_leave(self) -> bool:
        """Say whether the pages may be closed, asking the user if any has unsaved changes.

        If the user would rather go back, such a page is brought into view.
        """
        unsaved = [index for index, page in self._built_pages.items() if page.is_unsaved]
        if not unsaved:
            return True
        question = "Some settings have been changed but not saved. Leave them unsaved?"
        if confirm(self, "Not saved", question, yes="Leave", no="Go back"):
            return True
        self.turn_to(unsaved[0])
        return False

    def turn_to(self, index: int) -> None:
        """Show the page of the task at this index, with the focus where its work starts."""
        self._sidebar.choose(index)
        self.current.begin()

    def turn_by(self, steps: int) -> None:
        """Turn to a later task, or an earlier one if `steps` is negative, wrapping at the ends."""
        self.turn_to((self._sidebar.chosen + steps) % len(self._page_builders))

    def _read_state(self) -> DataState:
        return DataState(*self._read_state_fields())

    def _show_page(self, index: int) -> None:
        if self._sidebar.is_hiding(index):  # Typing its initial chooses even a hidden task.
            self.show_all_tasks()
        page = self._built_pages.get(index)
        if page is None:
            page = self._page_builders[index]()
            page.about_to_load.connect(self._watch_current_page)
            self._built_pages[index] = page
        self._page_stack.turn_to(page)
        self.turned.emit()
        page.clear_news()
        page.refresh()
        tab_in_reading_order(self)

    def _watch_current_page(self) -> None:
        """Give the watcher the state from just before the page loads, so no change is missed.

        The watcher then drops any reload that it began earlier, as while a dialog was open.
        """
        state = None
        if not self.current.never_waits:
            with suppress(ClubroomError):  # The page will say what is wrong.
                state = run_in_background(self, "Reading…", lambda _: self._read_state())
                self._show_name_and_date(state)
        self._watcher.follow(self.current, state)

    def _show_name_and_date(self, state: DataState) -> None:
        self._name.setText(shortened(state.name, _LONGEST_NAME_SHOWN))
        self._date.setText(state.date)
        self.window().setWindowTitle(f"{state.name} – {self._theme.application.title}")
