"""The backing up and the following of chip readers that go on while a command runs all day."""

from clubroom.common.domain.errors import ClubroomError, PasswordError, UnreachableError
from clubroom.common.domain.repeater import Repeater
from clubroom.race.controller.desk import RaceDesk

_SECONDS_BETWEEN_CHECKS_FOR_A_BACKUP = 5
_SECONDS_BETWEEN_LOOKS_AT_READERS = 0.5
_SECONDS_TO_WAIT_FOR_A_JOB = 5


class Upkeep:
    """The timed backups and the following of readers' files, until it is closed (R10).

    A window may be doing the same. A backup is then made by only one, and a read is stored once.
    """

    def __init__(self, desk: RaceDesk) -> None:
        self._desk = desk
        self._backup_warning: str | None = None
        self._reader_warning: str | None = None
        self._jobs = [
            Repeater(self._back_up, _SECONDS_BETWEEN_CHECKS_FOR_A_BACKUP),
            Repeater(self._follow_readers, _SECONDS_BETWEEN_LOOKS_AT_READERS),
        ]

    def poll(self) -> str | None:
        """Raise any fault from the background work, and tell what is holding it up, if anything."""
        for job in self._jobs:
            job.raise_any_error()
        return self._backup_warning or self._reader_warning

    def close(self) -> None:
        for job in self._jobs:
            job.stop(_SECONDS_TO_WAIT_FOR_A_JOB)

    def _back_up(self) -> None:
        try:
            self._desk.backups.make_if_due()
            self._backup_warning = None
        except (UnreachableError, PasswordError):
            pass  # The finish line's session reports that.
        except ClubroomError as error:
            self._backup_warning = str(error)

    def _follow_readers(self) -> None:
        try:
            statuses = self._desk.read_following.poll()
        except ClubroomError as error:  # The note of what to follow can't be read.
            self._reader_warning = str(error)
        else:
            self._reader_warning = next((each.warning for each in statuses if each.warning), None)
