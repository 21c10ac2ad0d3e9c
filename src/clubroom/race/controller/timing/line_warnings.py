"""What the operator at the finish line must be told."""

from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.controller.timing.double_timing import double_timing_notices
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.missing_changes import missing_changes, notices_of
from clubroom.race.controller.timing.number_order import late_number_notices
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.timing.finish_line import FinishLine

_RECENT_CHANGES_CHECKED = 50
_MILLISECONDS_THAT_DESKS_MAY_DIFFER = 60_000


def quick_warnings(session: FinishLineSession) -> list[str]:
    """List the warnings about the journal, missing changes and the clock, which cost little."""
    clock = session.clock
    warnings = list(session.log.own.warnings)
    warnings += map(str, notices_of(missing_changes(session.log, session.line), clock))
    if clock.file_warning:
        warnings.append(clock.file_warning)
    warnings += map(str, clock_notices(clock, session.line))
    return warnings


def list_warnings(session: FinishLineSession) -> list[str]:
    """List the warnings about the two lists, which take a look at every row."""
    warnings = list(map(str, two_desk_notices(session.line)))
    taps = session.line.pairing().taps
    first_start = session.starts.first
    if taps and first_start is not None and taps[0].moment <= first_start:
        warnings.append("The time in row 1 is from before the start. Delete it, or move the start.")
    if stale_rows := session.line.pairing().stale_rows():
        row = stale_rows[0]
        warnings.append(
            f"The time in row {row + 1} had waited over a minute for its number. If that Space "
            "was a slip, delete that time. If not, delete the one that the scan took after it."
        )
    return warnings


def two_desk_notices(line: FinishLine) -> list[Notice]:
    """Make the notices of times, and of numbers, that two desks have mixed together."""
    return double_timing_notices(line) + late_number_notices(line)


def clock_notices(clock: RaceClock, line: FinishLine) -> list[Notice]:
    """Make a notice if the race clock may have jumped, or is behind the latest changes."""
    if clock.doubt:
        return [clock.doubt]
    recent = line.log[-_RECENT_CHANGES_CHECKED:]
    latest = max((entry.change.moment for entry in recent), default=0)
    if latest - clock.now() <= _MILLISECONDS_THAT_DESKS_MAY_DIFFER:
        return []
    cause = "The race clock reads earlier than the latest changes were made."
    remedy = "Put this computer's clock right, or the server's, and check the latest times."
    return [Notice(cause, remedy, is_only_a_doubt=True)]
