"""The timed backups and the following of chip readers' files, in a window or in a command."""

from collections.abc import Callable

from clubroom.common.domain.errors import ClubroomError, PasswordError, UnreachableError
from clubroom.race.controller.background.repeating import JobStarter
from clubroom.race.controller.backups import RaceBackups
from clubroom.race.controller.chips.following import ReadFollowing

_SECONDS_BETWEEN_CHECKS_FOR_A_BACKUP = 2
_SECONDS_BETWEEN_LOOKS_AT_READERS = 0.5
_SECONDS_TO_WAIT_FOR_READS = 1


class BackupAndReaderJobs:
    """The background jobs that make timed backups and follow readers' files (R10).

    They start when it is made. Each has a thread, so that a slow backup holds up no read.
    """

    def __init__(
        self, backups: RaceBackups, following: ReadFollowing, start_job: JobStarter
    ) -> None:
        self._backups = backups
        self._following = following
        self._backup_warnings: list[str] = []
        self._reader_warnings: list[str] = []
        self._backup_job = start_job(self._back_up, _SECONDS_BETWEEN_CHECKS_FOR_A_BACKUP)
        self._reader_job = start_job(self._follow_readers, _SECONDS_BETWEEN_LOOKS_AT_READERS)

    @property
    def warnings(self) -> list[str]:
        """What is holding up a backup or a reader's file."""
        return [*self._backup_warnings, *self._reader_warnings]

    def raise_any_error(self) -> None:
        """Raise any fault from their threads."""
        self._backup_job.raise_any_error()
        self._reader_job.raise_any_error()

    def stop(self, seconds_for_backup: float) -> None:
        """End both, and wait this long at most for a backup that is under way."""
        self._reader_job.stop(_SECONDS_TO_WAIT_FOR_READS)
        self._backup_job.stop(seconds_for_backup)

    def _back_up(self) -> None:
        self._backup_warnings = warnings_from(self._backups.make_if_due)

    def _follow_readers(self) -> None:
        try:
            statuses = self._following.poll()
        except ClubroomError as error:  # The note of what to follow can't be read.
            self._reader_warnings = [str(error)]
        else:
            self._reader_warnings = [each.warning for each in statuses if each.warning]


def warnings_from(*tasks: Callable[[], object]) -> list[str]:
    """Do each of some background tasks, and list why any failed."""
    warnings = []
    for task in tasks:
        try:
            task()
        except (UnreachableError, PasswordError):
            pass  # The finish line's session reports that.
        except ClubroomError as error:
            warnings.append(str(error))
    return warnings
