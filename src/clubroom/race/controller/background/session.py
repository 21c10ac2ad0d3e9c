"""The work that goes on by itself while a race is open, in a window or in a command."""

from contextlib import suppress

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.background.backup_and_reader_jobs import (
    BackupAndReaderJobs,
    warnings_from,
)
from clubroom.race.controller.background.repeating import JobStarter
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.results.live_page import LivePage, PageWriter
from clubroom.race.model.results.placings import Results

_SECONDS_BETWEEN_EXCHANGES = 0.4
_SECONDS_BETWEEN_REFRESHES = 0.7
_SECONDS_TO_WAIT_FOR_AN_EXCHANGE = 1


class RaceSession:
    """The background work of an open race: sending, following, backing up and publishing (R10).

    It starts when it is made. Its owner calls `poll` often, and `stop` at the end. Sending has
    a thread of its own, so that nothing else holds up the finish line.
    """

    def __init__(self, desk: RaceDesk, write_page: PageWriter, start_job: JobStarter) -> None:
        self.desk = desk
        self.line_session = desk.day.line_session
        self.is_showing_leaders = False
        self._are_results_final = desk.roster.are_results_final
        self._write_page = write_page
        self._start_job = start_job
        self._live_page = self._remembered_live_page()
        self._results: Results | None = None
        self._waiting_entry_count = 0
        self._warnings: list[str] = []
        self._sending = start_job(self.line_session.exchange, _SECONDS_BETWEEN_EXCHANGES)
        self._refreshing = start_job(self._refresh, _SECONDS_BETWEEN_REFRESHES)
        self._backups_and_readers = BackupAndReaderJobs(
            desk.backups, desk.read_following, start_job
        )

    @property
    def results(self) -> Results | None:
        """The results for a leaderboard, which are kept fresh only while `is_showing_leaders`."""
        return self._results

    @property
    def is_in_mid_race(self) -> bool:
        """Whether the clock is running, and the results are not known to be final."""
        return self.line_session.is_running and not self._are_results_final

    @property
    def waiting_entry_count(self) -> int:
        """How many entries from phones were waiting for approval, as of a moment ago."""
        return self._waiting_entry_count

    @property
    def live_page(self) -> LivePage | None:
        """The web page that is being kept up to date, if any."""
        return self._live_page

    @property
    def warnings(self) -> list[str]:
        """News of recovered changes, and what went wrong in the other background work."""
        return list(dict.fromkeys([*self._warnings, *self._backups_and_readers.warnings]))

    def publish_to(self, file: str | None) -> None:
        """Keep a web page up to date whenever this race is open on this computer. None stops it."""
        page = None
        if file:
            page = LivePage(self.desk.standings, file, self._write_page)
            page.update()
        self._live_page = page
        self.desk.day.live_page_file.update(lambda _: file)

    def send_now(self) -> None:
        """Have a new change sent without waiting for the next exchange."""
        self._sending.run_now()

    def poll(self) -> None:
        """Bring other desks' changes into the finish line, and raise any fault from a thread."""
        self.line_session.apply_updates()
        self._sending.raise_any_error()
        self._refreshing.raise_any_error()
        self._backups_and_readers.raise_any_error()

    def stop(self, seconds_for_backup: float = 1) -> None:
        """End the background work, after one last brief try at sending what is waiting."""
        self._backups_and_readers.stop(seconds_for_backup)
        self._refreshing.stop(_SECONDS_TO_WAIT_FOR_AN_EXCHANGE)
        self._sending.stop(_SECONDS_TO_WAIT_FOR_AN_EXCHANGE)
        self.try_to_send_all()

    def try_to_send_all(self) -> bool:
        """Wait briefly for any waiting changes to be sent, and say whether they all have been."""
        self.line_session.apply_updates()
        if self.line_session.waiting and not self.line_session.trouble:
            # On a thread, so that a database which does not answer can't keep the program open.
            last_try = self._start_job(self.line_session.exchange, _SECONDS_BETWEEN_EXCHANGES)
            last_try.stop(_SECONDS_TO_WAIT_FOR_AN_EXCHANGE)
            self.line_session.apply_updates()
        return not self.line_session.waiting

    def _remembered_live_page(self) -> LivePage | None:
        with suppress(ClubroomError):  # Choosing a file afresh will say what is wrong.
            if file := self.desk.day.live_page_file.read():
                return LivePage(self.desk.standings, file, self._write_page)
        return None

    def _refresh(self) -> None:
        news = self.desk.day.log.news
        warnings = warnings_from(
            self._refresh_results, self._count_waiting_entries, self._update_live_page
        )
        self._warnings = [news, *warnings] if news else warnings

    def _refresh_results(self) -> None:
        if self.is_showing_leaders:
            self._results = self.desk.standings.current_or_last_known()
        if self.line_session.trouble is None:
            self._are_results_final = self.desk.settings.race().are_results_final

    def _count_waiting_entries(self) -> None:
        if self.line_session.trouble is None:
            self._waiting_entry_count = self.desk.entry_approval.waiting_count()

    def _update_live_page(self) -> None:
        if page := self._live_page:
            page.update()
