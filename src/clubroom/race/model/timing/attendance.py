"""The rules for who stayed away and who is still on the course, going by check-in (R1, R2)."""

from collections.abc import Iterable, Sequence

from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.outcome import NonFinishReason

_REASONS_NOT_TO_ARRIVE = (NonFinishReason.DID_NOT_START, NonFinishReason.DID_NOT_FINISH)


def is_attendance_taken(runners: Iterable[Runner]) -> bool:
    """Whether anyone was checked in, or read by a start mat. Until then, nobody is absent."""
    return any(runner.is_checked_in or runner.start_delay is not None for runner in runners)


def absentees(field: Sequence[Placing]) -> list[Placing]:
    """List the absent runners, if attendance was taken."""
    if not is_attendance_taken(placing.runner for placing in field):
        return []
    return [placing for placing in field if placing.runner.is_absent]


def absences_by_number(runners: Iterable[Runner]) -> dict[str, NonFinishReason]:
    """Give the reason for each number, as text, that is on record as not coming to the finish."""
    return {
        str(runner.number): runner.outcome.reason
        for runner in runners
        if runner.outcome.reason in _REASONS_NOT_TO_ARRIVE
    }


def still_on_the_course(field: Sequence[Placing]) -> list[Placing]:
    """List the runners who may have started, and have no result yet.

    Check-in is trusted only once half the field has been through it. Until then, anyone might be
    out there. Whoever was seen on the course is there, even without a check-in.
    """
    without_result = [placing for placing in field if not placing.runner.outcome.is_known]
    checked_in = sum(placing.runner.is_checked_in for placing in field)
    if checked_in < len(field) / 2:
        return without_result
    return [placing for placing in without_result if placing.runner.has_been_seen]
