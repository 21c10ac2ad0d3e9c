"""What the finish line's lists add to the results, beyond each known runner's time."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from clubroom.common.domain.text import counted
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import EVENT_NOT_GIVEN
from clubroom.race.model.race import Race
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.results.start_notices import notices_on_starts
from clubroom.race.model.results.unknown_finishers import UnknownFinisher, unknown_finishers
from clubroom.race.model.timing.attendance import absences_by_number
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.pairing import Pairing
from clubroom.race.model.timing.row_checker import RowChecker
from clubroom.race.model.timing.waves import StartTimes, Wave

_MEND_IT = "Mend the lists at the finish line."


class LineSurvey(NamedTuple):
    """The finishers whom the lists leave unnamed, and notices of whatever else is amiss in them."""

    unknown_finishers: list[UnknownFinisher]
    notices: list[Notice]

    @classmethod
    def of(
        cls, race: Race, line: FinishLine, waves: Sequence[Wave], runners: Collection[Runner]
    ) -> Self:
        """Check the lists that the results come from against the runners (R2)."""
        pairing = line.pairing(line.main_source)
        starts = StartTimes(waves, line.guns.values())
        if len(pairing) == 0:  # Chips may be timing the race from its guns all the same.
            return cls([], notices_on_starts(race, pairing, starts, runners) if line.guns else [])
        entries = {str(runner.number): runner.details for runner in runners}
        unknown = unknown_finishers(race, pairing, starts, runners, entries)
        checker = RowChecker(pairing, starts, entries, absences_by_number(runners))
        early = checker.rows_before_the_start()
        flagged = set(checker.flagged_rows()).difference(early)
        flagged.difference_update(finisher.outcome.order for finisher in unknown)

        notices = _notices_on_doubtful_starts(line, pairing, len(early))
        notices += notices_on_starts(race, pairing, starts, runners)
        notices += _notices_on_unknown(unknown)
        if flagged:
            count = counted(
                len(flagged), "row at the finish line is", "rows at the finish line are"
            )
            cause = f"{count} flagged, from row {min(flagged) + 1}."
            notices.append(Notice(cause, _MEND_IT, is_only_a_doubt=True))
        if cause := _describe_unpaired(pairing):
            notices.append(Notice(cause, _MEND_IT, is_only_a_doubt=True))
        return cls(unknown, notices)


def _notices_on_doubtful_starts(
    line: FinishLine, pairing: Pairing, early_rows: int
) -> list[Notice]:
    """Say if there is no start, or if some times or a start may be left from a rehearsal."""
    notices = []
    if pairing.taps and pairing.taps[0].source is TimeSource.TAPPED and not line.guns:
        cause = f"{counted(len(pairing.taps), 'time')} can't be counted, as there is no start."
        notices.append(Notice(cause, "Set its time under Start."))
    if early_rows:
        count = counted(early_rows, "time was", "times were")
        cause = f"{count} taken before the start, so the numbers may have the wrong times."
        notices.append(Notice(cause, "Delete any from a rehearsal, or correct the start."))
    for start in line.starts_from_long_before():
        cause = "A start was made offline, long before the others."
        remedy = f"{start.desk}: {start.words}. If that was a rehearsal, take it back under Start."
        notices.append(Notice(cause, remedy, is_only_a_doubt=True))
    return notices


def _notices_on_unknown(unknown: Sequence[UnknownFinisher]) -> list[Notice]:
    without_event = sum(finisher.event is EVENT_NOT_GIVEN for finisher in unknown)
    causes = []
    if placed := len(unknown) - without_event:
        count = counted(placed, "unknown finisher holds", "unknown finishers each hold")
        causes.append(f"{count} an overall place. Places by sex and age leave them out.")
    if without_event:
        count = counted(without_event, "unknown finisher is", "unknown finishers are")
        causes.append(f"{count} in no event's results, so later places may be too high.")
    return [Notice(cause, "Name them at the finish line, or enter them.") for cause in causes]


def _describe_unpaired(pairing: Pairing) -> str:
    spare_times = len(pairing.taps) - len(pairing.bibs)
    if spare_times > 0:
        return f"{counted(spare_times, 'time has', 'times have')} no number yet."
    if spare_times < 0:
        return f"{counted(-spare_times, 'number has', 'numbers have')} no time yet."
    return ""
