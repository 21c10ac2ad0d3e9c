"""The window's link to the phones' views, which a race without phones never imports."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.race.controller.timing.ports import ServerNote
from clubroom.race.views.timing.finish_page import FinishPage
from clubroom.race.views.timing.starting_page import StartingPage
from clubroom.race.views.window.page import PageContext

if TYPE_CHECKING:
    from clubroom.race.views.phones.window.phone_server import PhoneServer
    from clubroom.race.views.phones.window.phones_bar import PhonesBar


class PhonesLoader(QObject):
    """The maker of the Phones page, its server and its bar, each when it is first needed."""

    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self._page: TaskPage | None = None
        self._server: PhoneServer | None = None
        self._bar: PhonesBar | None = None

    def build_page(self, context: PageContext, title: str) -> TaskPage:
        from clubroom.race.views.phones.window.phones_page import PhonesPage

        self._page = PhonesPage(context, title, self._loaded_server())
        return self._page

    def watch_over(
        self, tasks: TaskSwitcher, left_on: ServerNote | None, go_to_phones: Callable[[], None]
    ) -> None:
        """Bring back phones that were left on, and say on these tasks' pages what they need."""
        self.setParent(tasks)
        if left_on:
            self._loaded_server().resume(left_on)
        for signal in (self._context.timer.ticked, tasks.turned):
            signal.connect(lambda: self._update_bar(tasks, go_to_phones))

    def _loaded_server(self) -> "PhoneServer":
        if self._server is None:
            from clubroom.race.views.phones.window.phone_server import PhoneServer

            self._server = PhoneServer(self, self._context.session)
            self._context.timer.stopped.connect(self._server.close)
        return self._server

    def _update_bar(self, tasks: TaskSwitcher, go_to_phones: Callable[[], None]) -> None:
        trouble = self._server.trouble if self._server else ""
        waiting_entries = self._context.session.waiting_entry_count
        if self._page and self._page.isVisible():  # The page says it all itself.
            trouble, waiting_entries = "", 0
        elif isinstance(tasks.current, FinishPage | StartingPage):
            waiting_entries = 0  # Its summary says so, which moves nothing from under the pointer.
        if self._bar is None and (trouble or waiting_entries):
            from clubroom.race.views.phones.window.phones_bar import PhonesBar

            self._bar = PhonesBar(go_to_phones)
            tasks.add_above_pages(self._bar)
        if self._bar:
            self._bar.show_needs(trouble, waiting_entries)
