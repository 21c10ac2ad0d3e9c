"""Backing up, copying and restoring a race."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.controller.timing.log_synchroniser import LogSynchroniser
from clubroom.race.controller.timing.ports import Backup, Computer, LocalRaceFiles
from clubroom.race.controller.timing.race_day import RaceDay
from clubroom.race.model.timing.marks import Change

_TIME_BETWEEN_BACKUPS = timedelta(minutes=5)
_MILLISECONDS_IN_A_DAY = 86_400_000


class RaceBackups:
    """The use cases that back a race up to this computer, copy it elsewhere and restore it (R10).

    A restore never takes back the finish line, since a time that was tapped can't be taken again.
    """

    def __init__(
        self,
        store: RaceStore,
        day: RaceDay,
        local_files: LocalRaceFiles,
        computer: Computer,
        store_at: Callable[[str], RaceStore],
    ) -> None:
        self._store = store
        self._day = day
        self._local_files = local_files
        self._computer = computer
        self._store_at = store_at
        self._backed_up_revision: int | None = None
        self._latest_backup_time: datetime | None = None

    def all(self) -> list[Backup]:
        """List this computer's backups of this race, latest first."""
        return self._local_files.backups(self._day.race_id)

    def make(self) -> Backup:
        """Back the race up now."""
        with self._store.reading() as work:
            title = work.settings.race().name
            revision = work.revision
        backup = self._local_files.make_backup(self._day.race_id, title, self._unused_time())
        self._backed_up_revision = revision
        self._latest_backup_time = backup.when
        return backup

    def make_if_due(self) -> None:
        """Back up every five minutes while the race is under way, if anything has changed."""
        if self._is_recent(self._latest_backup_time):
            return
        with self._store.reading() as work:
            if work.revision == self._backed_up_revision or not self._is_under_way(work):
                return
        for backup in self.all():  # Another program on this computer may have made one.
            if self._local_files.was_made_from_here(backup) and self._is_recent(backup.when):
                self._latest_backup_time = backup.when
                return
        self.make()

    def copy_to(self, location: str) -> None:
        """Copy the race, with what the journal holds, to a new file or an empty database."""
        self._send(self._local_files.log_files(self._day.race_id).journal.read())
        copy = self._store_at(location)
        self._store.copy_to(copy)
        self._day.clock.agree_with(self._store)
        self._day.clock.impose_on(copy)

    def restore(self, backup: Backup, later_changes: Sequence[Change] = ()) -> None:
        """Go back to a backup in all but the finish line. Where there is no race, make one.

        The finish line gains every change that this computer has seen since the backup was made.
        `later_changes` adds those made at any other place that the race has moved to meanwhile.
        """
        source = self._store_at(backup.location)
        with source.reading() as work:
            race_id = work.settings.race_id()
            changes = work.finish_log.changes_from(0)

        if not self._store.has_race:
            source.copy_to(self._store)
            self._day.clock.impose_on(self._store)
        elif race_id == self._day.race_id:
            self.make()  # So that the restore itself can be taken back.
            self._store.restore_from(source)
        else:
            raise ClubroomError("That is a backup of another race.", "Restore it to a new file.")

        files = self._local_files.log_files_at_source_of(backup)
        changes += files.mirror.read()
        changes += files.journal.read()
        changes += later_changes
        self._send(changes)

    def _send(self, changes: Sequence[Change]) -> None:
        """Add to the stored log whichever of these changes it lacks."""
        LogSynchroniser(self._store, self._day.race_id).exchange(changes)

    def _is_under_way(self, work: UnitOfWork) -> bool:
        """Whether it is race day, or less than a day after a start, as in a rehearsal."""
        if work.settings.race().date == self._now().date():
            return True
        first_start = work.timing.starts().first
        if first_start is None:
            return False
        return self._day.clock.now() - first_start < _MILLISECONDS_IN_A_DAY

    def _is_recent(self, when: datetime | None) -> bool:
        return when is not None and abs(self._now() - when) < _TIME_BETWEEN_BACKUPS

    def _unused_time(self) -> datetime:
        """Find the first second from now that no backup has, so that no two look alike."""
        taken = {backup.when for backup in self.all()}
        when = self._now().replace(microsecond=0)
        while when in taken:
            when += timedelta(seconds=1)
        return when

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._computer.time_of_day() / 1000)
