"""What goes on by itself while a race is open, whichever page is in view."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from clubroom.common.domain.errors import ClubroomError, UnreachableError
from clubroom.common.domain.repeater import Repeater
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.model.results.placings import Results
from clubroom.race.views.results.live_page import LivePage


class RaceSession(QObject):
    """Sends the finish line's changes, makes backups (R10), and keeps live results up to date."""

    ticked = Signal()
    warned = Signal(list)

    def __init__(self, desk: RaceDesk) -> None:
        super().__init__()
        self.finish = desk.day.finish
        self._live_page: LivePage | None = None
        with suppress(ClubroomError):  # Choosing a file afresh will say what is wrong.
            if path := desk.day.live_page.read():
                self._live_page = LivePage(desk.roster, Path(path))
        self.is_showing_leaders = False
        self.desk = desk
        self._results: Results | None = None
        self._warnings: list[str] = []
        self._warned_of: list[str] = []
        self._courier = Repeater(self.finish.exchange, 0.4)
        self._chores = Repeater(self._do_chores, 0.7)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def results(self) -> Results | None:
        """Kept up to date only while the leaders are showing."""
        return self._results

    @property
    def live_page(self) -> LivePage | None:
        return self._live_page

    def publish_to(self, path: Path | None) -> None:
        """It goes on whenever this race is open on this computer."""
        if page := LivePage(self.desk.roster, path) if path else None:
            page.update()
        self._live_page = page
        self.desk.day.live_page.update(lambda _: str(path) if path else None)

    def hurry(self) -> None:
        self._courier.run_now()

    def stop(self) -> None:
        self._timer.stop()
        self._chores.stop(seconds_to_wait=1)
        self._courier.stop(seconds_to_wait=1)
        if self.finish.waiting and not self.finish.trouble:
            Repeater(self.finish.exchange, 1).stop(seconds_to_wait=1)

    def _tick(self) -> None:
        self.finish.apply_updates()
        self.ticked.emit()
        if self._warnings != self._warned_of:
            self._warned_of = self._warnings
            self.warned.emit(self._warned_of)
        self._courier.raise_any_error()
        self._chores.raise_any_error()

    def _do_chores(self) -> None:
        warnings = []
        for chore in (self._read_results, self._publish, self.desk.day.back_up_if_due):
            try:
                chore()
            except UnreachableError:
                break  # The page in view says so.
            except ClubroomError as error:
                warnings.append(str(error))
        self._warnings = list(dict.fromkeys(warnings))

    def _read_results(self) -> None:
        if self.is_showing_leaders:
            self._results = self.desk.roster.refresh().results

    def _publish(self) -> None:
        if page := self.live_page:
            page.update()
