"""What every finish-line command works on, and how each one ends."""

from clubroom.common.cli.console import warn
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.race.cli.wiring import Wiring, start_session
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.line_warnings import list_warnings, quick_warnings
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.model.timing.marks import Change
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.views.timing.wording import line_warnings


class LineContext:
    """What a finish-line command works on: the race, and its tapped or its imported lists."""

    def __init__(self, wiring: Wiring, source: TimeSource) -> None:
        self._wiring = wiring
        self.source = source

    @property
    def session(self) -> FinishLineSession:
        """This computer's view of the finish line, which is opened on first use."""
        return self._wiring.desk.day.line_session

    @property
    def recorder(self) -> FinishRecorder:
        """A recorder for the chosen pair of lists."""
        return FinishRecorder(self.session, self.source)

    def start_background_work(self) -> RaceSession:
        """Start sending, backing up and publishing, for a command that runs for a long time."""
        return start_session(self._wiring.desk)

    def send_and_report(self, change: Change | None = None) -> None:
        """Send the waiting changes, confirm `change`, give any warnings, and back up if it is due.

        Raises `StorageError` if a change reached neither the journal nor the database.
        """
        session = self.session
        session.catch_up()
        if unsaved := session.at_risk:
            lines = [*quick_warnings(session), str(session.trouble)]
            lines += [f"{session.clock.written(each.moment)} {each.words}" for each in unsaved]
            lines.append("Those were NOT saved.")
            raise StorageError("\n".join(lines), "Enter them again.")
        if change:
            warn(f"{change.words}.")
        if session.log.news:
            warn(session.log.news)
        for warning in line_warnings(session) + list_warnings(session):
            warn(warning)
        self._back_up_if_due()

    def _back_up_if_due(self) -> None:
        """Back up if it is time and the database is well. A failure is only a warning."""
        try:
            if not self.session.trouble:
                self._wiring.desk.backups.make_if_due()
        except ClubroomError as error:
            warn(str(error))
