"""Working out the results, with notices of whatever they may lack."""

from collections.abc import Iterable, Sequence
from threading import Lock

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.common.domain.text import counted
from clubroom.race.controller.chips.reader_inputs import survey_of_reads
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.line_warnings import clock_notices, two_desk_notices
from clubroom.race.controller.timing.missing_changes import missing_changes, notices_of
from clubroom.race.controller.timing.race_day import RaceDay
from clubroom.race.model.checkpoints.flags import RefereeList
from clubroom.race.model.chips.chip_survey import notices_on_chip_timed
from clubroom.race.model.chips.missed_laps import notices_on_missed_laps
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import PlacedBy
from clubroom.race.model.results.line_survey import LineSurvey
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.results.placings import Results


class Standings:
    """The use case that works out the results, for every view that shows, prints or exports them.

    It first sends whatever is waiting in the journal. Anything that the results still lack, or that
    may make them wrong, is among their `notices` (R2). Any thread may use it.
    """

    def __init__(self, store: RaceStore, roster: Roster, day: RaceDay) -> None:
        self._store = store
        self._roster = roster
        self._day = day
        self._lock = Lock()
        self._worked_out_for: object = None
        # `_stored` has the database's notices. `_latest` is the same with this computer's added.
        self._stored: Results | None = None
        self._latest: Results | None = None
        self._referee_list: RefereeList | None = None

    def current(self, progress: Progress = ignore_progress) -> Results:
        """Work out the results. They stay the very same object until something changes."""
        with self._lock:
            log = self._day.log
            self._day.send_journal()
            roster = self._roster.refresh(progress)
            with log.stored_line() as line:
                version = (roster.revision, len(line.log))
            if self._stored is None or version != self._worked_out_for:
                self._stored = self._work_out()
                self._worked_out_for = version
            return self._with_local_notices(self._stored, is_unreachable=False)

    def current_or_last_known(self) -> Results:
        """Work out the results or, if the database fails, mark the last ones as out of date."""
        try:
            return self.current()
        except StorageError:
            with self._lock:
                if self._stored is None:
                    raise
                return self._with_local_notices(self._stored, is_unreachable=True)

    def referee_list(self) -> RefereeList:
        """List the finishers who are flagged in the current results."""
        self.current()
        assert self._referee_list
        return self._referee_list

    def local_notices(self) -> list[Notice]:
        """List the notices that need no look at the runners, as of the latest exchange."""
        log = self._day.log
        notices = []
        if log.error and log.unsent_count:
            cause = f"{counted(log.unsent_count, 'change')} from the finish line could not be sent."
            notices.append(Notice(cause, str(log.error)))
        for warning in log.own.warnings:
            notices.append(Notice("Some times may be missing.", warning, is_only_a_doubt=True))
        with log.stored_line() as line:
            notices += notices_of(missing_changes(log, line), self._day.clock)
            notices += two_desk_notices(line)
            notices += clock_notices(self._day.clock, line)
        return notices

    def shareable_headings(self) -> list[str]:
        """List the kept columns that may go to the sport's governing body: no medical one does."""
        with self._store.reading() as work:
            return [each.heading for each in work.entries.extra_columns() if not each.is_medical]

    def _work_out(self) -> Results:
        with self._store.reading() as work:
            waves = work.timing.waves()
            acceptances = work.splits.acceptances()
            conflicts = sum(reported.is_conflict for reported in work.timing.reported_times())
            reads = survey_of_reads(work)
            starts = work.timing.starts()
        runners = self._roster.unsorted_runners
        with self._day.log.stored_line() as line:
            survey = LineSurvey.of(self._roster.race, line, waves, runners)
            notices = survey.notices
        if reads:
            notices += [*reads.notices(), *notices_on_chip_timed(runners, starts)]
            notices += notices_on_missed_laps(reads.inputs, runners)
        if conflicts:
            count = counted(conflicts, "runner has", "runners have")
            cause = f"{count} times that disagree."
            notices.append(Notice(cause, "Choose under Conflicts.", is_private=True))
        if any(event.placed_by is PlacedBy.CHIP_TIME for event in self._roster.race.events):
            notices += _notices_on_chip_times(runners)
        if self._roster.race.are_results_final:
            notices = [each for each in notices if not each.is_settled_by_final_results]
        results = Results(self._roster.race, [*runners, *survey.unknown_finishers])
        self._referee_list = RefereeList(results, acceptances)
        results = results.with_impossible_times(self._referee_list.impossible_times)
        return results.with_notices([*notices, *self._referee_list.notices])

    def _with_local_notices(self, stored: Results, is_unreachable: bool) -> Results:
        notices: Sequence[Notice] = [*self.local_notices(), *stored.notices]
        if is_unreachable:
            cause = "These results may be out of date, as the database can't be reached."
            notices = [Notice(cause, "They catch up when it is back."), *notices]
        latest = self._latest
        if latest is None or latest.placings is not stored.placings or latest.notices != notices:
            latest = self._latest = stored.with_notices(notices)
        return latest


def _notices_on_chip_times(runners: Iterable[Runner]) -> list[Notice]:
    """Say how many finishers are placed by gun time in an event that goes by chip time."""
    by_chip = (each.outcome for each in runners if each.event.placed_by is PlacedBy.CHIP_TIME)
    lacking = sum(1 for outcome in by_chip if outcome.time and not outcome.chip_time)
    if not lacking:
        return []
    who = counted(
        lacking, "finisher has no chip time, and is", "finishers have no chip time, and are"
    )
    return [
        Notice(
            f"{who} placed by gun time.", "Type or import any that there are.", is_only_a_doubt=True
        )
    ]
