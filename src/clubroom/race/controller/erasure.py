"""Erasing people's personal details from a race and from its backups."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.controller.ports import RaceStore, RaceStores, UnitOfWork
from clubroom.race.controller.repositories.base import Repository, Stored
from clubroom.race.controller.timing.ports import Backup, LocalRaceFiles
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.personal_details import (
    erased_pledge,
    erased_runner,
    erased_volunteer,
    looks_personal,
)
from clubroom.race.model.race import Race


class ErasureSurvey(NamedTuple):
    """What the user should know before agreeing to an erasure.

    `medical_columns` are always erased. The user chooses among `other_columns`, of which
    `personal_columns` seem to hold contact details.
    """

    race: Race
    medical_columns: list[ExtraColumn]
    other_columns: list[ExtraColumn]
    personal_columns: list[ExtraColumn]


class ErasedCounts(NamedTuple):
    """How many records of one database had details erased, and how many had to keep some."""

    runners: int
    volunteers: int
    sponsors: int
    gift_aid_addresses_kept: int
    birth_dates_kept: int


@dataclass
class ErasureReport:
    """What an erasure did, and what it left. It is complete if there are no `failures`.

    `other_years` are the backups of a copy that has since become the race of another date.
    """

    counts: ErasedCounts
    is_on_a_server: bool
    backups_erased: int = 0
    copies_removed: list[str] = field(default_factory=list)
    other_years: list[Backup] = field(default_factory=list)
    failures: list[ClubroomError] = field(default_factory=list)


class Erasure:
    """The use case that erases contact details, birth dates and medical notes after a race (R10).

    Results, money and Gift Aid stay as they are: `model.personal_details` has the rules.
    """

    def __init__(self, store: RaceStore, local_files: LocalRaceFiles, stores: RaceStores) -> None:
        self._store = store
        self._local_files = local_files
        self._stores = stores

    def survey(self) -> ErasureSurvey:
        """Find what there is to ask the user, changing nothing."""
        with self._store.reading() as work:
            columns = work.entries.extra_columns()
            medical = [column for column in columns if column.is_medical]
            others = [column for column in columns if not column.is_medical]
            runners = work.entries.runners() if others else []
            personal = [column for column in others if looks_personal(column, runners)]
            return ErasureSurvey(work.settings.race(), medical, others, personal)

    def erase(
        self, columns: Sequence[ExtraColumn] = (), progress: Progress = ignore_progress
    ) -> ErasureReport:
        """Erase the details and these kept columns, from the race and this computer's backups.

        If the race itself can't be changed, this refuses. After that, a file that fails is reported
        and stops no other. Every step can be taken again, so a second run finishes the work.
        """
        with self._store.changing() as work:
            work.entries.confirm(*columns)
            race_id = work.settings.race_id()
            race_day = work.settings.race().date
            # A backup may have columns that have been renamed or removed since, so name what stays.
            headings_kept = {
                column.heading
                for column in work.entries.extra_columns()
                if not column.is_medical and column not in columns
            }
            counts = _erase_records(work, headings_kept)
        report = ErasureReport(counts, self._store.is_server)

        steps: list[Callable[[], None]] = [self._store.purge]
        steps.append(lambda: report.copies_removed.extend(self._store.remove_migration_backups()))
        for backup in self._local_files.backups(race_id):
            steps.append(partial(self._erase_backup, backup, race_day, headings_kept, report))
        # This comes last, since opening an old backup migrates it, which makes one more copy.
        steps.append(partial(self._local_files.remove_leftover_copies, race_id))
        for done, step in enumerate(steps, start=1):
            progress(done / (len(steps) + 1))
            try:
                step()
            except ClubroomError as error:
                report.failures.append(error)
        return report

    def _erase_backup(
        self, backup: Backup, race_day: date, headings_kept: Collection[str], report: ErasureReport
    ) -> None:
        store = self._stores.backup_at(backup.location)
        with store.reading() as work:
            has_another_date = work.settings.race().date != race_day
        # A copy shares the race's id. Given another date, it is a race that may need its details.
        if has_another_date and not self._local_files.was_made_from_here(backup):
            report.other_years.append(backup)
            return
        with store.changing() as work:
            _erase_records(work, headings_kept)
        store.purge()
        report.backups_erased += 1


def _erase_records(work: UnitOfWork, headings_kept: Collection[str]) -> ErasedCounts:
    work.import_history.forget_all()  # It holds the details that imports replaced.
    for waiting in work.phones.waiting_entries():  # Nothing but personal details is in one.
        work.phones.remove(waiting)
    shapes = work.settings.file_shapes()
    _save_changed(work.settings, shapes, [shape.without_people() for shape in shapes])
    race = work.settings.race()
    runners = work.entries.runners()
    volunteers = work.volunteers.rota().volunteers
    pledges = work.fundraising.pledges()
    erased_runners = [erased_runner(runner, race, headings_kept) for runner in runners]
    erased_volunteers = [erased_volunteer(volunteer) for volunteer in volunteers]
    erased_pledges = [erased_pledge(pledge) for pledge in pledges]
    return ErasedCounts(
        runners=_save_changed(work.entries, runners, erased_runners),
        volunteers=_save_changed(work.volunteers, volunteers, erased_volunteers),
        sponsors=_save_changed(work.fundraising, pledges, erased_pledges),
        gift_aid_addresses_kept=sum(
            1 for each in erased_pledges if each.details.address or each.details.postcode
        ),
        birth_dates_kept=sum(1 for each in erased_runners if each.details.birth_date),
    )


def _save_changed(repository: Repository, before: Sequence[Stored], after: Sequence[Stored]) -> int:
    """Save the records that had something to erase, and count them."""
    changed = [new for old, new in zip(before, after, strict=True) if new is not old]
    repository.save_all(changed)
    return len(changed)
