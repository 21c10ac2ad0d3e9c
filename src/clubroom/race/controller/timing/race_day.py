"""What a desk needs on the day, and keeping the race safe."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import cached_property

from clubroom.common.domain.errors import ClubroomError, UnreachableError
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.controller.timing.entry_cache import EntryCache
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.log_synchroniser import LogSynchroniser
from clubroom.race.controller.timing.ports import Backup, Computer, LocalRaceFiles, StoredValue
from clubroom.race.model.timing.marks import Change

_BETWEEN_BACKUPS = timedelta(minutes=5)
_DAY = 86_400_000


class RaceDay:
    """Opens the finish line, even with no database, and backs up, copies and restores (R10)."""

    def __init__(
        self,
        store: RaceStore,
        roster: Roster,
        locker: LocalRaceFiles,
        computer: Computer,
        store_at: Callable[[str], RaceStore],
    ) -> None:
        self._store = store
        self._roster = roster
        self._locker = locker
        self._computer = computer
        self._store_at = store_at
        self._backed_up_revision: int | None = None

    @property
    def was_open_here(self) -> bool:
        return bool(self._locker.remembered())

    @cached_property
    def race_id(self) -> str:
        try:
            race_id = _id_of(self._store)
        except UnreachableError:
            if not (remembered := self._locker.remembered()):
                raise
            return remembered
        self._locker.remember(race_id)
        return race_id

    @cached_property
    def clock(self) -> RaceClock:
        return RaceClock(self._computer, self._locker.anchors(self.race_id))

    @cached_property
    def finish(self) -> FinishLineSession:
        """It has sent whatever the journal was holding, if the database can be reached."""
        finish = FinishLineSession(
            LogSynchroniser(self._store, self.race_id),
            EntryCache(self._store, self._roster, self.clock),
            self._locker.journal(self.race_id),
            self._locker.mirror(self.race_id),
            self._computer.name,
        )
        finish.catch_up()
        for mirror, journal in self._locker.elsewhere(self.race_id):
            finish.take_over(mirror.read(), journal.read())
        if finish.waiting and not finish.trouble:
            finish.catch_up()
        return finish

    @property
    def live_page(self) -> StoredValue[str]:
        return self._locker.live_page(self.race_id)

    def backups(self) -> list[Backup]:
        return [each for each in self._locker.backups() if each.race_id == self.race_id]

    def back_up(self) -> Backup:
        with self._store.reading() as work:
            name, revision = work.settings.race().name, work.revision
        taken, when = {each.when for each in self.backups()}, self._now().replace(microsecond=0)
        while when in taken:
            when += timedelta(seconds=1)
        backup = self._locker.new_backup(self.race_id, name, when)
        self._store.back_up(backup.location)
        self._backed_up_revision = revision
        return backup

    def back_up_if_due(self) -> None:
        """Every few minutes in which anything changes, on race day or within a day of a start."""
        now, backups = self._now(), filter(self._locker.is_of_here, self.backups())
        if any(abs(now - each.when) < _BETWEEN_BACKUPS for each in backups):
            return
        with self._store.reading() as work:
            day, first, revision = (
                work.settings.race().date,
                work.timing.starts().first,
                work.revision,
            )
        is_race_day = day == now.date() or (first is not None and self.clock.now() - first < _DAY)
        if is_race_day and revision != self._backed_up_revision:
            self.back_up()

    def copy_to(self, location: str) -> None:
        self._send(self._locker.journal(self.race_id).read())
        self._store.copy_to(copy := self._store_at(location))
        self.clock.agree_with(self._store)
        self.clock.impose_on(copy)

    def restore(self, backup: Backup, later: Sequence[Change] = ()) -> None:
        """All but the finish line goes back. Where there is no race, this makes one.

        `later` is the log of wherever the race has moved since the backup, if that is lost.
        """
        source = self._store_at(backup.location)
        with source.reading() as work:
            race_id, changes = work.settings.race_id(), work.finish_log.changes_from(0)
        if not self._store.has_race:
            source.copy_to(self._store)
            self.clock.impose_on(self._store)
        elif race_id == self.race_id:
            self.back_up()
            self._store.restore_from(source)
        else:
            raise ClubroomError("That is a backup of another race.", "Restore it to a new file.")
        kept = self._locker.mirror(race_id, backup), self._locker.journal(race_id, backup)
        self._send([*changes, *(change for each in kept for change in each.read()), *later])

    def _send(self, changes: list[Change]) -> None:
        LogSynchroniser(self._store, self.race_id).exchange(changes)

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._computer.time_of_day() / 1000)


def _id_of(store: RaceStore) -> str:
    with store.reading() as work:
        return work.settings.race_id()
