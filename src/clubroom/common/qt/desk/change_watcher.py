"""Reloading the page in view when another desk changes the data."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import ignore_progress
from clubroom.common.domain.repeater import Repeater
from clubroom.common.qt.desk.page import TaskPage

_SECONDS_BETWEEN_CHECKS = 0.4
_MILLISECONDS_BETWEEN_DELIVERIES = 100


class DataState(NamedTuple):
    """A summary of the open race or shop that is cheap to read, and differs after any change.

    `name` and `date` head the sidebar. `revision` is only ever compared with another.
    """

    name: str
    date: str
    revision: object


class _WatchedPage(NamedTuple):
    """The page in view, with the state of the data that it shows, if that is known."""

    page: TaskPage
    state: DataState | None


class _Reload(NamedTuple):
    """What the background thread has loaded for a page, waiting for the interface thread.

    If loading failed, `loaded` is the error and there is no `state`.
    """

    watched: _WatchedPage
    state: DataState | None
    loaded: object


class ChangeWatcher(QObject):
    """A watcher that reloads the page in view when the data changes, and never holds up a key.

    A background thread checks for a change and loads the page's data. A timer on the interface
    thread then hands that to the page. Only one reload waits at a time, so no lock is needed.
    """

    # The page has been brought up to date with this DataState.
    reloaded = Signal(object)

    def __init__(self, parent: QObject, read_state: Callable[[], DataState]) -> None:
        super().__init__(parent)
        self._read_state = read_state
        self._watched: _WatchedPage | None = None
        self._waiting_reload: _Reload | None = None
        self._checker: Repeater | None = None
        self._delivery_timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_DELIVERIES)
        self._delivery_timer.timeout.connect(self._deliver)

    def follow(self, page: TaskPage, state: DataState | None) -> None:
        """Watch for this page, which is up to date as of `state`. With None it is reloaded soon."""
        self._watched = _WatchedPage(page, state)

    def start(self) -> None:
        """Start checking for changes."""
        self.stop()
        self._checker = Repeater(self._reload_if_changed, _SECONDS_BETWEEN_CHECKS)
        self._delivery_timer.start()

    def stop(self) -> None:
        """Stop checking, without waiting for a check that is under way."""
        if self._checker:
            self._checker.stop()
        self._checker = None
        self._delivery_timer.stop()

    def _reload_if_changed(self) -> None:
        """Load the page's data if it has changed. This runs on the background thread."""
        watched = self._watched
        if not watched or self._waiting_reload:
            return
        try:
            state = self._read_state()
            if state != watched.state:
                self._waiting_reload = _Reload(watched, state, watched.page.load(ignore_progress))
        except ClubroomError as error:
            self._waiting_reload = _Reload(watched, state=None, loaded=error)

    def _deliver(self) -> None:
        """Hand any waiting reload to its page, though not beneath an open dialog or menu."""
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return
        reload = self._waiting_reload
        if reload:
            # It is stale if the user has turned the page, or made a change, since it was begun.
            if reload.watched is self._watched:
                self._show(reload)
            self._waiting_reload = None
        if self._checker:
            self._checker.raise_any_error()

    def _show(self, reload: _Reload) -> None:
        page = reload.watched.page
        self.follow(page, reload.state)
        page.take(reload.loaded)
        if reload.state:
            self.reloaded.emit(reload.state)
