"""Backing up, copying and restoring a race."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple
from uuid import uuid4

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import BackupError, ClubroomError
from clubroom.common.domain.text import counted, listed
from clubroom.race.controller.ports import RaceStore, RaceStores, UnitOfWork
from clubroom.race.controller.timing.log_synchroniser import LogSynchroniser
from clubroom.race.controller.timing.place_notes import read_note
from clubroom.race.controller.timing.ports import Backup, Computer, LocalRaceFiles, PlaceNote
from clubroom.race.controller.timing.race_day import RaceDay
from clubroom.race.model.timing.lineage import Lineage, Replacement
from clubroom.race.model.timing.marks import Change

_TIME_BETWEEN_BACKUPS = timedelta(minutes=5)
_MILLISECONDS_IN_A_DAY = 86_400_000
_MOST_RUNNERS_NAMED = 3


class OtherRaceError(ClubroomError):
    """The refusal to restore a backup over a race that it is not a backup of."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, "Restore it to a new file.")


class _BackupContents(NamedTuple):
    """Which race a backup holds, with all that this computer has of that race's finish line.

    `seen` is the backup's log and what was stored after it. `made` is this desk's own changes.
    """

    race_id: str
    race_date: date
    lineage: Lineage
    seen: list[Change]
    made: list[Change]

    def has_date_of(self, change: Change) -> bool:
        """Whether a change was made for this year's race, as far as is known."""
        return change.race_date in (None, self.race_date)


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
        stores: RaceStores,
    ) -> None:
        self._store = store
        self._day = day
        self._local_files = local_files
        self._computer = computer
        self._stores = stores
        self._backed_up_revision: int | None = None
        self._latest_backup_time: datetime | None = None

    def all(self) -> list[Backup]:
        """List this computer's backups of this race, latest first."""
        return self._local_files.backups(self._day.race_id)

    def make(self) -> Backup:
        """Back the race up now, unless another race's file has taken its place."""
        race_id = self._day.race_id
        with self._store.reading() as work:
            title = work.settings.race().name
            revision = work.revision
        backup = self._local_files.make_backup(race_id, title, self._unused_time())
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
        try:
            self.make()
        except BackupError as error:
            raise BackupError(error.cause, "The race itself is saved.") from error

    def copy_to(self, location: str) -> None:
        """Copy the race, with what the journal holds, to a new file or an empty database.

        On a server it takes this one's place, and desks that connect there bring their changes.
        In a file it is a race of its own, which can be timed without touching this one.
        """
        session = self._day.line_session
        session.exchange()
        if session.log.error:
            raise session.log.error
        copy = self._stores.at(location)
        with self._store.reading() as work:
            lineage = work.finish_log.lineage()
        if copy.is_server:
            self._store.copy_to(copy, self._successor_of(lineage, self._day.race_id))
        else:
            self._store.copy_to(copy, lineage.for_copy(uuid4().hex))
        self._day.clock.impose_on(copy)

    def restore(self, backup: Backup, later_changes: Sequence[Change] = ()) -> list[str]:
        """Go back to a backup in all but the finish line. Where there is no race, make one.

        The finish line gains every change that this computer has seen since the backup was made.
        `later_changes` is the log at any other place that the race may have moved to meanwhile.
        Returns warnings about any runners and Gift Aid claims that came since, and are now gone.
        """
        warnings = []
        with self._stores.copy_of_backup(backup.location) as source:
            contents = self._read_backup(backup, source)
            if self._store.has_race:
                self._refuse_another_race(backup, contents)
                warnings = self._restore_in_place(source)
            else:
                self._restore_to_empty_place(backup, source, contents)
        changes = contents.seen + contents.made
        if {change.id for change in contents.seen} <= {change.id for change in later_changes}:
            changes += [change for change in later_changes if contents.has_date_of(change)]
        synchroniser = LogSynchroniser(self._store, self._day.clock.time_of_day)
        synchroniser.fetch()
        synchroniser.send(changes)
        return warnings

    def _read_backup(self, backup: Backup, source: RaceStore) -> _BackupContents:
        with source.reading() as work:
            contents = _BackupContents(
                race_id=work.settings.race_id(),
                race_date=work.settings.race().date,
                lineage=work.finish_log.lineage(),
                seen=work.finish_log.changes_from(0),
                made=[],
            )
        files = self._local_files.log_files_at_source_of(backup)
        note = read_note(files.note)

        def is_wanted(change: Change) -> bool:
            return contents.has_date_of(change) and change.id not in note.kept_back

        contents.seen.extend(filter(is_wanted, files.mirror.read()))
        contents.made.extend(filter(is_wanted, files.journal.read()))
        return contents

    def _refuse_another_race(self, backup: Backup, contents: _BackupContents) -> None:
        """Refuse a backup that would bring another race's times into this one's finish line."""
        if contents.race_id != self._day.race_id:
            raise OtherRaceError("That is a backup of another race.")
        self._day.log.exchange()
        with self._store.reading() as work:
            lineage = work.finish_log.lineage()
            race_date = work.settings.race().date
            stored_ids = {change.id for change in work.finish_log.changes_from(0)}
        if all(change.id in stored_ids for change in contents.seen):
            return
        if contents.race_date != race_date:
            when = date_in_words(contents.race_date)
            raise OtherRaceError(f"That is a backup of the race of {when}, with its own times.")
        if contents.lineage.id != lineage.id and not self._local_files.was_made_from_here(backup):
            raise OtherRaceError("That backup is of another copy of the race, with its own times.")

    def _restore_in_place(self, source: RaceStore) -> list[str]:
        self.make()  # So that the restore itself can be taken back.
        with self._store.reading() as work, source.reading() as backed_up:
            kept = {runner.number for runner in backed_up.entries.runners()}
            gone = [runner for runner in work.entries.runners() if runner.number not in kept]
            lost_claims = _claimed_gifts(work) - _claimed_gifts(backed_up)
        self._store.restore_from(source)
        warnings = []
        if gone:
            count = counted(len(gone), "runner")
            warnings.append(
                f"The backup lacks {count}, such as {listed(gone[:_MOST_RUNNERS_NAMED])}. "
                "Enter them again under the same numbers, and they get their times back."
            )
        for (charity, day), gifts in sorted(lost_claims.items()):
            warnings.append(
                f"The backup lacks the Gift Aid claim of {date_in_words(day)} for {charity}, on "
                f"{counted(gifts, 'gift')}. Mark its file as claimed again before the next "
                "export, so that nothing is claimed twice."
            )
        return warnings

    def _restore_to_empty_place(
        self, backup: Backup, source: RaceStore, contents: _BackupContents
    ) -> None:
        as_of = round(backup.when.timestamp() * 1000)
        source.copy_to(self._store, self._successor_of(contents.lineage, contents.race_id, as_of))
        self._day.clock.impose_on(self._store)
        notes = self._notes_on(contents.lineage, contents.race_id)
        notes.append(read_note(self._local_files.log_files_at_source_of(backup).note))
        with self._store.changing() as work:
            work.entries.reserve_numbers_up_to(max(note.highest_number for note in notes))

    def _successor_of(self, lineage: Lineage, race_id: str, as_of: int | None = None) -> Lineage:
        """Make the lineage for a new place, which has the race as it was `as_of`, or as it is."""
        known = [note.lineage for note in self._notes_on(lineage, race_id) if note.lineage]
        latest = max(each.generation for each in (lineage, *known))
        made_at = max(latest + 1, self._computer.time_of_day())  # Even if the clock is wrong.
        replacement = Replacement(made_at if as_of is None else as_of, made_at)
        return Lineage(lineage.id, (*lineage.replacements, replacement))

    def _notes_on(self, lineage: Lineage, race_id: str) -> list[PlaceNote]:
        """Read this computer's notes on each place where a finish line has been."""
        places = [self._local_files.log_files(race_id)]
        places += self._local_files.log_files_elsewhere(race_id)
        notes = [read_note(files.note) for files in places]
        return [note for note in notes if note.lineage and note.lineage.id == lineage.id]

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


def _claimed_gifts(work: UnitOfWork) -> Counter[tuple[str, date]]:
    """Count the payments on which Gift Aid was claimed, by their charity and the claim's day."""
    return Counter(
        (str(pledge.runner.details.charity or "no charity"), payment.claimed_on)
        for pledge in work.fundraising.pledges()
        for payment in pledge.payments
        if payment.claimed_on
    )
