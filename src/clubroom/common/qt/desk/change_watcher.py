"""Noticing what other desks have changed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import ignore_progress
from clubroom.common.domain.repeater import Repeater
from clubroom.common.qt.desk.page import TaskPage

# A name and a date to head the sidebar with, and the data's revision.
State = tuple[str, str, object]

_SECONDS_BETWEEN_LOOKS = 0.4


class _Sighting(NamedTuple):
    since: object
    state: State | None
    loaded: object


class ChangeWatcher(QObject):
    """Loads the page in view again when the data changes, without ever blocking a key."""

    noticed = Signal(tuple)

    def __init__(self, parent: QObject, look: Callable[[], State]) -> None:
        super().__init__(parent)
        self._look = look
        self._known: tuple[TaskPage | None, State | None] = (None, None)
        self._sighting: _Sighting | None = None
        self._looker: Repeater | None = None
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._report)

    def follow(self, page: TaskPage, state: State | None) -> None:
        """The page is up to date as of this state."""
        self._known = page, state

    def set_running(self, is_wanted: bool) -> None:
        if self._looker:
            self._looker.stop()
        self._looker = Repeater(self._peer, _SECONDS_BETWEEN_LOOKS) if is_wanted else None
        self._timer.start() if is_wanted else self._timer.stop()

    def _peer(self) -> None:
        known = page, before = self._known
        try:
            if page and not self._sighting and (state := self._look()) != before:
                self._sighting = _Sighting(known, state, page.load(ignore_progress))
        except ClubroomError as error:
            self._sighting = _Sighting(known, None, error)

    def _report(self) -> None:
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return
        sighting, page = self._sighting, self._known[0]
        if sighting and page and sighting.since is self._known:
            self.follow(page, sighting.state)
            page.take(sighting.loaded)
            if sighting.state:
                self.noticed.emit(sighting.state)
        if sighting:
            self._sighting = None
        if self._looker:
            self._looker.raise_any_error()
